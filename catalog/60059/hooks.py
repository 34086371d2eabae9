"""Locks that are cut to fit the key, some with one cell changed."""
from random import Random


def generate(random: Random, size: int) -> list[object]:
    n = max(3, min(20, int(size**0.5)))
    m = random.randint(3, n)
    key = [[random.randint(0, 1) for _ in range(m)] for _ in range(m)]
    top, left = random.randint(1 - m, n - 1), random.randint(1 - m, n - 1)
    teeth = {(top + r, left + c) for r in range(m) for c in range(m) if key[r][c]}
    lock = [[int((r, c) not in teeth) for c in range(n)] for r in range(n)]
    lock[random.randrange(n)][random.randrange(n)] ^= random.random() < 0.4
    for _ in range(random.randrange(4)):
        key = [list(row) for row in zip(*key[::-1])]
    return [key, lock]
