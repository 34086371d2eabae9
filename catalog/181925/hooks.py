"""Makes a log from random keys."""

from itertools import accumulate
from random import Random


def generate(random: Random, size: int) -> list[object]:
    steps = random.choices([1, -1, 10, -10], k=min(size, 99999))
    start = random.choice([0, random.randint(-100000, 100000)])
    return [list(accumulate(steps, initial=start))]
