"""Ranges that start at a one, which few places of a long string hold."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    n = random.randint(1, 20)
    first = 1 + sum(random.choice([0, 1, 3, 4]) * 5**place for place in range(n))
    return [n, first, min(5**n, first + random.randrange(10 ** random.randint(1, 7)))]
