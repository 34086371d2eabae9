"""Slices. O(n)."""


def solution(num_list: list[int], n: int) -> list[int]:
    return num_list[n - 1 :]
