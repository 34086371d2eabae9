"""Random values make every column a key, so each column draws from a few that run together."""

from random import Random
from string import ascii_lowercase, digits


def generate(random: Random, size: int) -> list[object]:
    letters = random.sample(ascii_lowercase + digits, random.choice([1, 2, 36]))
    longest = random.choice([3, 8])
    pools = []
    for _ in range(random.randint(1, min(size + 1, 8))):
        lengths = random.sample(range(1, longest + 1), random.randint(2, longest))
        pools.append(["".join(random.choices(letters, k=length)) for length in lengths])
    rows: dict[tuple[str, ...], None] = {}
    attempts = 0
    while attempts < min(size, 20) or len(rows) < 2:
        rows[tuple(random.choice(pool) for pool in pools)] = None
        attempts += 1
    return [[list(row) for row in rows]]
