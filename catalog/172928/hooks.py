"""Among random obstacles nearly every route is blocked, so these parks are mostly open."""

from math import isqrt
from random import Random


def generate(random: Random, size: int) -> list[object]:
    longest_side = min(50, 3 + isqrt(size))
    height, width = random.randint(3, longest_side), random.randint(3, longest_side)
    density = random.choice([0.0, 0.05, 0.1, 0.25])
    park = [random.choices("XO", [density, 1 - density], k=width) for _ in range(height)]
    park[random.randrange(height)][random.randrange(width)] = "S"
    farthest = random.randint(2, min(9, max(height, width)))
    routes = [
        f"{random.choice('NSWE')} {random.randint(1, farthest)}" for _ in range(min(size, 50))
    ]
    return [["".join(row) for row in park], routes]
