"""Takes each column's height from an exact square root."""

from math import isqrt


def solution(k: int, d: int) -> int:
    return sum(len(range(0, isqrt(d * d - x * x) + 1, k)) for x in range(0, d + 1, k))
