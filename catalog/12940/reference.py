"""Divides the product by the greatest common divisor. O(log n)."""

import math


def solution(n: int, m: int) -> list[int]:
    divisor = math.gcd(n, m)
    return [divisor, n * m // divisor]
