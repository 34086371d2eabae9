"""Finds the least prime factor of n - 1. O(sqrt n)."""

import math


def solution(n: int) -> int:
    return next((x for x in range(2, math.isqrt(n) + 1) if n % x == 1), n - 1)
