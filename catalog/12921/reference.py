"""Runs the sieve of Eratosthenes. O(n log log n)."""

import math


def solution(n: int) -> int:
    is_prime = bytearray([0, 0]) + bytearray([1]) * (n - 1)
    for factor in range(2, math.isqrt(n) + 1):
        if is_prime[factor]:
            is_prime[factor * factor :: factor] = bytes(n // factor - factor + 1)
    return is_prime.count(1)
