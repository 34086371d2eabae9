"""Tests each number by division."""

import math


def solution(n: int) -> int:
    return sum(
        all(number % factor for factor in range(2, math.isqrt(number) + 1))
        for number in range(2, n + 1)
    )
