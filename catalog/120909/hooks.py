"""Makes squares and their neighbours."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    return [random.randint(1, 1000) ** 2 + random.choice([0, 0, -1, 1])]
