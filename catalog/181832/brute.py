"""Grows the spiral from its centre by rotating it and adding a top row."""


def solution(n: int) -> list[list[int]]:
    first = n * n
    grid = [[first]]
    while first > 1:
        first -= len(grid)
        grid = [list(range(first, first + len(grid))), *(list(row) for row in zip(*grid[::-1]))]
    return grid
