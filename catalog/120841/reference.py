"""Tests the two signs. O(1)."""


def solution(dot: list[int]) -> int:
    x, y = dot
    if y > 0:
        return 1 if x > 0 else 2
    return 3 if x < 0 else 4
