"""Squares the integer root. O(1)."""

import math


def solution(n: int) -> int:
    root = math.isqrt(n)
    return (root + 1) ** 2 if root * root == n else -1
