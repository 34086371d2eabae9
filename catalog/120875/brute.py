"""Compares exact slopes in every order of the points."""

from fractions import Fraction
from itertools import permutations


def solution(dots: list[list[int]]) -> int:
    return int(
        any(
            Fraction(a[1] - b[1], a[0] - b[0]) == Fraction(c[1] - d[1], c[0] - d[0])
            for a, b, c, d in permutations(dots)
        )
    )
