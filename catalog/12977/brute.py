"""Tests each triple against every smaller number."""

from itertools import combinations


def solution(nums: list[int]) -> int:
    return sum(
        all((a + b + c) % factor for factor in range(2, a + b + c))
        for a, b, c in combinations(nums, 3)
    )
