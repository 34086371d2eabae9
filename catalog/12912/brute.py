"""Subtracts two triangular numbers."""


def solution(a: int, b: int) -> int:
    low, high = sorted([a, b])
    return high * (high + 1) // 2 - low * (low - 1) // 2
