"""Squares the integer root. O(1)."""

import math


def solution(n: int) -> int:
    return 1 if math.isqrt(n) ** 2 == n else 2
