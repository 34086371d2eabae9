"""Stacks dolls of a few kinds in columns of random heights."""

import math
from random import Random


def generate(random: Random, size: int) -> list[object]:
    side = min(max(math.isqrt(size), 5), 30)
    kinds = random.sample(range(1, 101), random.choice([2, 3, 10]))
    tops = [random.randint(0, side) for _ in range(side)]
    board = [[random.choice(kinds) if row >= top else 0 for top in tops] for row in range(side)]
    return [board, random.choices(range(1, side + 1), k=min(size, 1000))]
