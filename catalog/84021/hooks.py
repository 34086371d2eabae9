"""Small pieces, and gaps that are the same pieces turned, mirrored or changed."""
from random import Random

Cell = tuple[int, int]
MOST_CELLS = 6


def is_small(cells: set[Cell], start: Cell) -> bool:
    piece = [start]
    for r, c in piece:
        piece += (cells & {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)}).difference(piece)
        if len(piece) > MOST_CELLS:
            return False
    return True


def valid(game_board: list[list[int]], table: list[list[int]]) -> bool:
    for mark, grid in enumerate([game_board, table]):
        cells = {(r, c) for r, row in enumerate(grid) for c, cell in enumerate(row) if cell == mark}
        if not all(is_small(cells, cell) for cell in cells):
            return False
    return True


def scatter(random: Random, n: int, cells: set[Cell], tries: int) -> set[Cell]:
    for _ in range(tries):
        cell = random.randrange(n), random.randrange(n)
        if is_small(cells, cell):
            cells.add(cell)
    return cells


def generate(random: Random, size: int) -> list[object]:
    n = max(3, min(50, int((size / 2) ** 0.5) + 2))
    pieces = scatter(random, n, set(), random.randint(n, n * n))
    gaps = {(c, r) for r, c in pieces} if random.random() < 0.3 else set(pieces)
    for _ in range(random.randrange(4)):
        gaps = {(c, n - 1 - r) for r, c in gaps}
    gaps = scatter(random, n, gaps if random.random() < 0.7 else set(), random.choice([1, n * n]))
    board = [[int((r, c) not in gaps) for c in range(n)] for r in range(n)]
    return [board, [[int((r, c) in pieces) for c in range(n)] for r in range(n)]]
