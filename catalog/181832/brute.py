"""Grows the spiral from its centre by rotating it and adding a top row."""


def solution(n: int) -> list[list[int]]:
    first = n * n
    grid = [[first]]
    while first > 1:
        first -= len(grid)
        grid = [list(range(first, first + len(grid))), *map(list, zip(*grid[::-1]))]
    return grid
