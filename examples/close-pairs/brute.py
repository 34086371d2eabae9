"""Tests every pair."""

from itertools import combinations


def countPairs(times: list[int], gap: int) -> int:
    return sum(late - early <= gap for early, late in combinations(times, 2))
