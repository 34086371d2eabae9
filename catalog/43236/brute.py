"""Tries every set of rocks to keep."""
from itertools import combinations, pairwise


def solution(distance: int, rocks: list[int], n: int) -> int:
    choices = combinations(sorted(rocks), len(rocks) - n)
    return max(min(b - a for a, b in pairwise([0, *kept, distance])) for kept in choices)
