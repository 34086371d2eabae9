"""Tries the divisors of the first number."""

import math


def solution(n: int, m: int) -> list[int]:
    small = [factor for factor in range(1, math.isqrt(n) + 1) if n % factor == 0]
    best = max(each for factor in small for each in (factor, n // factor) if m % each == 0)
    return [best, n // best * m]
