"""Stores of few kinds, and requests for those."""
from random import Random
from string import ascii_uppercase


def generate(random: Random, size: int) -> list[object]:
    side = min(50, int(size**0.5) + 2)
    n, m = (random.randint(max(2, side - 2), side) for _ in range(2))
    kinds = random.sample(ascii_uppercase, random.randint(2, min(26, side + 1)))
    asked = random.choices(kinds, k=random.randint(1, 2 * side))
    requests = [kind * random.choice([1, 1, 1, 2]) for kind in asked]
    return [["".join(random.choices(kinds, k=m)) for _ in range(n)], requests]
