"""Pairs each divisor up to the root with its partner. O(sqrt n)."""

import math


def solution(n: int) -> int:
    small = [factor for factor in range(1, math.isqrt(n) + 1) if n % factor == 0]
    return sum({*small, *(n // factor for factor in small)})
