"""Multiplies how many fit along each side. O(1)."""

import math


def solution(box: list[int], n: int) -> int:
    return math.prod(side // n for side in box)
