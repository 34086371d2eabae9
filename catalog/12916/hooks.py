"""Makes strings in which p and y are frequent."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    return ["".join(random.choices("pPyYaZ", k=min(size, 50)))]
