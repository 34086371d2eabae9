"""Tries every multiset."""
from itertools import combinations_with_replacement
from math import prod


def solution(n: int, s: int) -> list[int]:
    sets = combinations_with_replacement(range(1, s - n + 2), n)
    return max((list(items) for items in sets if sum(items) == s), key=prod, default=[-1])
