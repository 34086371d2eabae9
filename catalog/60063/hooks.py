"""Boards with scattered walls."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    n = max(5, min(100, int(size**0.5) + 3))
    walls = random.choice([0.1, 0.2, 0.25])
    board = [[int(random.random() < walls) for _ in range(n)] for _ in range(n)]
    board[0][:3] = board[-1][-3:] = [0, 0, 0]
    return [board]
