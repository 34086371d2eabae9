"""Divides out each factor up to the root. O(sqrt n)."""

import math


def solution(n: int) -> list[int]:
    primes = []
    for factor in range(2, math.isqrt(n) + 1):
        if n % factor == 0:
            primes.append(factor)
        while n % factor == 0:
            n //= factor
    return primes + [n] if n > 1 else primes
