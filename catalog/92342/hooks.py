"""Arrows crowded on a few rings: scattered ones hardly ever leave the winner any to spare."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    arrows = min(size, random.choice([10, random.randint(1, 10)]))
    rings = random.sample(range(11), random.randint(1, 6))
    hits = random.choices(rings, k=arrows)
    return [arrows, [hits.count(ring) for ring in range(11)]]
