"""Adds exact shares."""

from fractions import Fraction


def solution(arr: list[int]) -> float:
    return float(sum(Fraction(value, len(arr)) for value in arr))
