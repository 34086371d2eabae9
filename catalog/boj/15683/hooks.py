"""Offices with at most eight cameras."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    side = min(8, int(size**0.5) + 1)
    n, m = (random.randint(max(1, side - 2), side) for _ in range(2))
    walls = random.choice([0, 0.1, 0.3])
    room = [[6 * (random.random() < walls) for _ in range(m)] for _ in range(n)]
    for _ in range(random.randint(1, side)):
        room[random.randrange(n)][random.randrange(m)] = random.randint(1, 5)
    return [n, m, room]
