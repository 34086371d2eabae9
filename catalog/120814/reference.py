"""Divides by seven and rounds up. O(1)."""


def solution(n: int) -> int:
    return (n + 6) // 7
