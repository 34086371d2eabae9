"""Compares the longest side with the other two. O(1)."""


def solution(sides: list[int]) -> int:
    return 1 if 2 * max(sides) < sum(sides) else 2
