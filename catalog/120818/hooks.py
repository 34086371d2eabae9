"""Makes prices at and next to the limits of the discounts."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    return [100000 * random.randint(1, 9) + 10 * random.randint(-2, 2)]
