"""Makes parks that are mostly free."""

import math
from random import Random


def generate(random: Random, size: int) -> list[object]:
    longest = min(math.isqrt(size) + 2, 50)
    height, width = random.randint(1, longest), random.randint(1, longest)
    share = random.choice([0.01, 0.1, 0.3])
    park = [
        [random.choice("ABC") if random.random() < share else "-1" for _ in range(width)]
        for _ in range(height)
    ]
    sides = range(1, min(longest, 20) + 1)
    return [random.sample(sides, random.randint(1, min(longest, 10))), park]
