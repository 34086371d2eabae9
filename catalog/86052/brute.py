"""Measures the cycle through every state. One of length k is measured k times."""
from collections import Counter
from itertools import product


def solution(grid: list[str]) -> list[int]:
    n, m = len(grid), len(grid[0])
    measured: Counter[int] = Counter()
    for start in product(range(n), range(m), [(0, 1), (1, 0), (0, -1), (-1, 0)]):
        state, length = start, 0
        while length == 0 or state != start:
            r, c, (y, x) = state
            y, x = {"S": (y, x), "L": (-x, y), "R": (x, -y)}[grid[r][c]]
            state, length = ((r + y) % n, (c + x) % m, (y, x)), length + 1
        measured[length] += 1
    return [length for length in sorted(measured) for _ in range(measured[length] // length)]
