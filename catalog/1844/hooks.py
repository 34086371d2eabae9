"""Random walls cut off the goal or leave a straight way to it, so these maps are mazes."""

from math import isqrt
from random import Random


def carve_maze(random: Random, rows: int, columns: int) -> list[list[int]]:
    """Joins the cells of even row and column by a depth-first walk."""
    maps = [[0] * columns for _ in range(rows)]
    maps[0][0] = 1
    path = [(0, 0)]
    while path:
        row, column = path[-1]
        unseen = [
            (y, x)
            for y, x in [(row - 2, column), (row + 2, column), (row, column - 2), (row, column + 2)]
            if 0 <= y < rows and 0 <= x < columns and not maps[y][x]
        ]
        if unseen:
            y, x = random.choice(unseen)
            maps[y][x] = maps[(row + y) // 2][(column + x) // 2] = 1
            path.append((y, x))
        else:
            path.pop()
    maps[-2][-1] = 1  # leads to the goal when both sides are even
    return maps


def generate(random: Random, size: int) -> list[object]:
    rows, columns = (min(isqrt(size) + random.randint(1, 4), 100) for _ in range(2))
    maps = carve_maze(random, rows, columns)
    opened = random.choice([0, 0.05, 0.2, 0.7])
    for row in maps:
        row[:] = [cell or int(random.random() < opened) for cell in row]
    for _ in range(random.choice([0, 0, 1, 3])):
        maps[random.randrange(rows)][random.randrange(columns)] = 0
    maps[0][0] = maps[-1][-1] = 1
    return [maps]
