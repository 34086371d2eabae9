"""Slices backwards. O(n)."""


def solution(num_list: list[int]) -> list[int]:
    return num_list[::-1]
