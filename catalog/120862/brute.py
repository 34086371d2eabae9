"""Tries every pair."""

from itertools import combinations


def solution(numbers: list[int]) -> int:
    return max(left * right for left, right in combinations(numbers, 2))
