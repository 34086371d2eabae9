"""Random names never repeat, so these come from a pool in which some kinds are rare."""

from math import isqrt
from random import Random
from string import ascii_uppercase


def generate(random: Random, size: int) -> list[object]:
    count = min(size, 100_000)
    kinds = random.randint(1, random.choice([4, isqrt(count) + 1, count // 2 + 1]))
    pool = ["".join(random.choices(ascii_uppercase, k=random.randint(1, 10))) for _ in range(kinds)]
    skew = random.choice([0, 0, 1, 2])
    return [random.choices(pool, [1 / rank**skew for rank in range(1, kinds + 1)], k=count)]
