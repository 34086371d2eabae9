"""Divides the twos and fives out of the reduced denominator."""

import math


def solution(a: int, b: int) -> int:
    rest = b // math.gcd(a, b)
    for prime in 2, 5:
        while rest % prime == 0:
            rest //= prime
    return 1 if rest == 1 else 2
