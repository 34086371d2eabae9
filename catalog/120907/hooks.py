"""Makes equations that are right, or nearly so."""

from random import Random


def make_equation(random: Random) -> str:
    limit = random.choice([3, 100, 10000])
    x, y = random.randint(-limit, limit), random.randint(-limit, limit)
    z = random.choice([x + y, x - y, x + y, x - y, y - x, x + y + 1])
    return f"{x} {random.choice('+-')} {y} = {z}"


def generate(random: Random, size: int) -> list[object]:
    return [[make_equation(random) for _ in range(min(size, 10))]]
