"""Tries every triple. O(n^3)."""

from itertools import combinations


def solution(number: list[int]) -> int:
    return sum(sum(triple) == 0 for triple in combinations(number, 3))
