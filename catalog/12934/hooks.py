"""Makes squares of every size, and their neighbours."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    root = random.randint(1, random.choice([100, 50000, 7071067]))
    return [root * root + random.choice([0, 0, -1, 1])]
