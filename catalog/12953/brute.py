"""Multiplies by a prime for each of its powers that divides some number."""
from math import prod


def solution(arr: list[int]) -> int:
    primes = [p for p in range(2, 101) if all(p % divisor for divisor in range(2, p))]
    return prod(p for p in primes for k in range(1, 7) if any(x % p**k == 0 for x in arr))
