"""Adds each divisor to all its multiples."""

from collections import Counter


def solution(number: int, limit: int, power: int) -> int:
    counts = Counter(
        knight for factor in range(1, number + 1) for knight in range(factor, number + 1, factor)
    )
    return sum(count if count <= limit else power for count in counts.values())
