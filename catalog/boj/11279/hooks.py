"""Mixes removals in with the insertions."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    n = max(1, min(size, 10**5))
    most, share = random.choice([5, 1000, 2**31 - 1]), random.choice([0.3, 0.5])
    x = [0 if random.random() < share else random.randint(1, most) for _ in range(n - 1)]
    return [n, x + [0]]
