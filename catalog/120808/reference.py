"""Cross-multiplies and divides by the greatest common divisor. O(log n)."""

import math


def solution(numer1: int, denom1: int, numer2: int, denom2: int) -> list[int]:
    top, bottom = numer1 * denom2 + numer2 * denom1, denom1 * denom2
    common = math.gcd(top, bottom)
    return [top // common, bottom // common]
