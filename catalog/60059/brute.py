"""Compares sets of cells for each turn and offset."""
from itertools import product


def solution(key: list[list[int]], lock: list[list[int]]) -> bool:
    cells = {complex(r, c): cell for r, row in enumerate(lock) for c, cell in enumerate(row)}
    holes = {at for at in cells if not cells[at]}
    teeth = [complex(r, c) for r, row in enumerate(key) for c, cell in enumerate(row) if cell]
    offsets = range(-len(key), len(lock) + len(key))
    return any(
        {tooth * turn + complex(r, c) for tooth in teeth} & cells.keys() == holes
        for turn, r, c in product([1, 1j, -1, -1j], offsets, offsets)
    )
