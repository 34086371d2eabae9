"""Carries the lowest run of ones up, and moves the rest of it to the bottom. O(1)."""


def solution(n: int) -> int:
    lowest = n & -n
    carried = n + lowest
    return carried | (n ^ carried) // (4 * lowest)
