"""Tests every order."""

from itertools import permutations


def solution(sides: list[int]) -> int:
    return 2 - all(a + b > c for a, b, c in permutations(sides))
