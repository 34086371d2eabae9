"""Makes factorials and their neighbours."""

import math
from random import Random


def generate(random: Random, size: int) -> list[object]:
    return [math.factorial(random.randint(2, 10)) + random.randint(-1, 1)]
