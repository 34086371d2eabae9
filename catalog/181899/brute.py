"""Filters all numbers and sorts them."""


def solution(start_num: int, end_num: int) -> list[int]:
    return sorted((number for number in range(51) if end_num <= number <= start_num), reverse=True)
