"""Laboratories with few viruses."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    side = min(8, int(size**0.5) + 2)
    n, m = (random.randint(max(3, side - 2), max(3, side)) for _ in range(2))
    walls = random.choice([0, 0.15, 0.3, 0.5])
    lab = [[int(random.random() < walls) for _ in range(m)] for _ in range(n)]
    for cell in random.sample(range(n * m), random.randint(2, min(10, n * m // 4))):
        lab[cell // m][cell % m] = 2
    return [n, m, lab]
