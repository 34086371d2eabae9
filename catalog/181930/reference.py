"""Each repeated value adds the next sum of powers as a factor. O(1)."""

import math


def solution(a: int, b: int, c: int) -> int:
    factors = [a + b + c, a * a + b * b + c * c, a**3 + b**3 + c**3]
    return math.prod(factors[: 4 - len({a, b, c})])
