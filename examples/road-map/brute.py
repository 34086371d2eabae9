"""Takes the pairs nearest first, and builds a road where those built so far are not enough."""

from itertools import combinations, product
from math import inf


def solution(distance: list[list[int]]) -> int:
    towns = range(len(distance))
    known = {(a, b): 0 if a == b else inf for a, b in product(towns, towns)}
    roads = 0
    for length, a, b in sorted((distance[a][b], a, b) for a, b in combinations(towns, 2)):
        if known[a, b] > length:
            roads += 1
            for u, v in known:
                by_road = length + min(known[u, a] + known[b, v], known[u, b] + known[a, v])
                known[u, v] = min(known[u, v], by_road)
    return roads
