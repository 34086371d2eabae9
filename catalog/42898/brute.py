"""Counts all paths with binomials, less those whose first puddle is each puddle in turn."""

from math import comb


def paths(right: int, down: int) -> int:
    return comb(right + down, down) if right >= 0 and down >= 0 else 0


def solution(m: int, n: int, puddles: list[list[int]]) -> int:
    dry: dict[tuple[int, int], int] = {}
    for x, y in sorted(puddles) + [[m, n]]:
        wet = sum(ways * paths(x - column, y - row) for (column, row), ways in dry.items())
        dry[x, y] = paths(x - 1, y - 1) - wet
    return dry[m, n] % 1_000_000_007
