"""Ranks up to n!, many of them next to a multiple of a factorial."""
from math import factorial
from random import Random


def valid(n: int, k: int) -> bool:
    return k <= factorial(n)


def generate(random: Random, size: int) -> list[object]:
    n = random.randint(1, min(20, max(1, size)))
    block = factorial(random.randint(1, n))
    k = block * random.randint(1, factorial(n) // block) + random.randint(-1, 1)
    return [n, max(1, min(k, factorial(n)))]
