"""Weights that balance, or nearly do: a few random ones hardly ever would."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    pool = []
    for _ in range(random.randint(1, 3)):
        base = random.choice([100, 1000, random.randint(100, 1000), 12 * random.randint(9, 83)])
        pool += [base * near // far for near in (2, 3, 4) for far in (2, 3, 4)]
    pool = [weight for weight in pool if 100 <= weight <= 1000]
    return [random.choices(pool, k=max(2, min(size, 100_000)))]
