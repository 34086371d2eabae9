"""Collects the sums of all pairs. O(n^2)."""

from itertools import combinations


def solution(numbers: list[int]) -> list[int]:
    return sorted({left + right for left, right in combinations(numbers, 2)})
