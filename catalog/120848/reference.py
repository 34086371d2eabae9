"""Tests the ten factorials that can fit. O(1)."""

import math


def solution(n: int) -> int:
    return max(number for number in range(1, 11) if math.factorial(number) <= n)
