"""Counts again for each stage, in exact fractions."""

from fractions import Fraction


def solution(n: int, stages: list[int]) -> list[int]:
    def rate(stage: int) -> Fraction:
        return Fraction(stages.count(stage), sum(other >= stage for other in stages) or 1)

    return sorted(range(1, n + 1), key=rate, reverse=True)
