"""Ranges of about the given length, anywhere on the road."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    end = random.randint(1, random.choice([100, 10**5, 3 * 10**7, 10**9]))
    return [max(1, end - random.randint(0, min(size, 5000))), end]
