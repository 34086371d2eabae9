"""A table of shortest distances has no shortcuts, and a random table nearly always has one."""

from itertools import product
from math import isqrt
from random import Random


def valid(distance: list[list[int]]) -> bool:
    triples = product(range(len(distance)), repeat=3)
    return all(distance[a][b] <= distance[a][via] + distance[via][b] for a, via, b in triples)


def generate(random: Random, size: int) -> list[object]:
    """Puts the towns at different crossings of a street grid."""
    towns = max(1, min(isqrt(size), 40))
    side = random.choice([7, 100, 10**8])
    places = [divmod(crossing, side) for crossing in random.sample(range(side * side), towns)]
    return [[[abs(x - u) + abs(y - v) for u, v in places] for x, y in places]]
