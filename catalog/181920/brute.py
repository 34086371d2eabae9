"""Filters all numbers."""


def solution(start_num: int, end_num: int) -> list[int]:
    return [number for number in range(51) if start_num <= number <= end_num]
