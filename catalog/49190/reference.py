"""Euler's formula, with each step halved so that diagonals cross at a vertex. O(n)."""
from itertools import accumulate
from operator import add

# A point is one number, x * ROW + y.
ROW = 1_000_003
STEPS = [1, ROW + 1, ROW, ROW - 1, -1, -ROW - 1, -ROW, 1 - ROW]


def solution(arrows: list[int]) -> int:
    halves = [STEPS[arrow] for arrow in arrows for _ in range(2)]
    points = [0, *accumulate(halves)]
    # The sum of its ends names an edge, whichever way it was drawn.
    edges = set(map(add, points, points[1:]))
    return len(edges) - len(set(points)) + 1
