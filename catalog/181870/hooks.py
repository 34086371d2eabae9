"""Makes words in which a and d are frequent."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    lengths = [random.randint(1, 6) for _ in range(min(size, 1000))]
    return [["".join(random.choices("aaddx", k=length)) for length in lengths]]
