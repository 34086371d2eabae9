"""Multiplies the exponents of the primes, each plus one."""


def solution(n: int) -> int:
    pairs, prime = 1, 2
    while prime * prime <= n:
        choices = 1
        while n % prime == 0:
            n, choices = n // prime, choices + 1
        pairs, prime = pairs * choices, prime + 1
    return pairs * (2 if n > 1 else 1)
