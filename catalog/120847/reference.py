"""Multiplies the two greatest items. O(n log n)."""

import math


def solution(numbers: list[int]) -> int:
    return math.prod(sorted(numbers)[-2:])
