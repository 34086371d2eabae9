"""Tests each index."""


def solution(num_list: list[int], n: int) -> list[int]:
    return [number for at, number in enumerate(num_list) if at % n == 0]
