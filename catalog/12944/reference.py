"""Divides the sum by the length. O(n)."""


def solution(arr: list[int]) -> float:
    return sum(arr) / len(arr)
