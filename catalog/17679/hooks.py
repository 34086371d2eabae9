"""Boards of few kinds, with squares painted over them."""
from random import Random
from string import ascii_uppercase


def generate(random: Random, size: int) -> list[object]:
    side = min(30, int(size**0.5) + 2)
    m, n = (random.randint(max(2, side - 3), side) for _ in range(2))
    kinds = random.sample(ascii_uppercase, random.randint(2, 3))
    rows = [random.choices(kinds, k=n) for _ in range(m)]
    for _ in range(random.randint(0, m * n // 6)):
        r, c = random.randrange(m - 1), random.randrange(n - 1)
        rows[r][c : c + 2] = rows[r + 1][c : c + 2] = [random.choice(kinds)] * 2
    return [m, n, ["".join(row) for row in rows]]
