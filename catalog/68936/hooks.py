"""Random cells merge only in the smallest blocks, so these squares have blocks of every size."""

from random import Random


def generate(random: Random, size: int) -> list[object]:
    grid = [[random.randrange(2)]]
    while len(grid) ** 2 < size and len(grid) < 1024:
        grid = [[value for value in row for _ in range(2)] for row in grid for _ in range(2)]
        side = len(grid)
        for _ in range(random.choice([0, 1, 2, side])):
            grid[random.randrange(side)][random.randrange(side)] ^= 1
    return [grid]
