"""Tests each place."""


def solution(num_list: list[int], n: int) -> list[int]:
    return [number for at, number in enumerate(num_list, 1) if at >= n]
