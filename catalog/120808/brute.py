"""Uses the library's fractions."""

from fractions import Fraction


def solution(numer1: int, denom1: int, numer2: int, denom2: int) -> list[int]:
    return list((Fraction(numer1, denom1) + Fraction(numer2, denom2)).as_integer_ratio())
