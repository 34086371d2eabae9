"""Boxes with few ripe tomatoes, so that ripening takes long."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    side = min(1000, int(size**0.5) + 2)
    m, n = (random.randint(max(2, side - 2), side) for _ in range(2))
    gaps = random.choice([0, 0.05, 0.2])
    box = [[-(random.random() < gaps) for _ in range(m)] for _ in range(n)]
    for _ in range(random.randint(1, 3)):
        box[random.randrange(n)][random.randrange(m)] = 1
    return [m, n, box]
