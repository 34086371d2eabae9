"""Sums the arithmetic series. O(1)."""


def solution(n: int) -> int:
    half = n // 2
    return half * (half + 1)
