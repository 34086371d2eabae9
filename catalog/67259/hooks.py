"""Boards with scattered walls, around one way that stays free."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    n = max(3, min(25, int(size**0.5) + 2))
    walls = random.choice([0.15, 0.25, 0.35])
    board = [[int(random.random() < walls) for _ in range(n)] for _ in range(n)]
    r = c = board[0][0] = board[-1][-1] = 0
    if random.random() < 0.5:
        for down in random.sample([0, 1] * (n - 1), 2 * n - 2):
            r, c = r + down, c + 1 - down
            board[r][c] = 0
    return [board]
