"""Counts divisors up to the root, each with its partner. O(sqrt n)."""

import math


def solution(n: int) -> int:
    small = [factor for factor in range(1, math.isqrt(n) + 1) if n % factor == 0]
    return 2 * len(small) - (small[-1] ** 2 == n)
