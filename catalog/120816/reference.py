"""Divides and rounds up. O(1)."""


def solution(slices: int, n: int) -> int:
    return (n + slices - 1) // slices
