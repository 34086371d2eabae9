"""Mazes with a way from corner to corner."""
from random import Random


def valid(n: int, m: int, row: list[str]) -> bool:
    cells = {(r, c) for r in range(n) for c in range(m) if row[r][c] == "1"}
    pending = [(0, 0)]
    while pending:
        r, c = pending.pop()
        if (r, c) in cells:
            if (r, c) == (n - 1, m - 1):
                return True
            cells.remove((r, c))
            pending += [(r - 1, c), (r, c - 1), (r + 1, c), (r, c + 1)]
    return False


def generate(random: Random, size: int) -> list[object]:
    """Digs a winding passage that never touches itself, and then opens a few more cells."""
    side = min(100, int(size**0.5) + 3)
    n, m = (random.randint(max(2, side - 3), side) for _ in range(2))

    def around(r: int, c: int) -> list[tuple[int, int]]:
        near = [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]
        return [(y, x) for y, x in near if 0 <= y < n and 0 <= x < m]

    dug = {(0, 0), (n - 1, m - 1)}
    pending = around(0, 0)
    while pending:
        cell = pending.pop()
        near = around(*cell)
        if cell not in dug and (len(dug.intersection(near)) == 1 or (n - 1, m - 1) in near):
            dug.add(cell)
            pending += random.sample(near, len(near))
    dug.update((random.randrange(n), random.randrange(m)) for _ in range(random.randrange(side)))
    return [n, m, ["".join("01"[(r, c) in dug] for c in range(m)) for r in range(n)]]
