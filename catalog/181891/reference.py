"""Swaps two slices. O(n)."""


def solution(num_list: list[int], n: int) -> list[int]:
    return num_list[n:] + num_list[:n]
