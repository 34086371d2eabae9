"""Sorts and slices. O(n log n)."""


def solution(num_list: list[int]) -> list[int]:
    return sorted(num_list)[:5]
