"""Counts the triples of time, row and column."""
from collections import Counter


def solution(points: list[list[int]], routes: list[list[int]]) -> int:
    visits: Counter[tuple[int, tuple[int, int]]] = Counter()
    for route in routes:
        r, c = points[route[0] - 1]
        cells = []
        for stop in route:
            y, x = points[stop - 1]
            cells += [(row, c) for row in range(r, y, 1 if r < y else -1)]
            cells += [(y, column) for column in range(c, x, 1 if c < x else -1)]
            r, c = y, x
        visits.update(enumerate(cells + [(r, c)]))
    return sum(count > 1 for count in visits.values())
