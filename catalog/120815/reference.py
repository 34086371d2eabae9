"""Divides out what n shares with six. O(1)."""

import math


def solution(n: int) -> int:
    return n // math.gcd(n, 6)
