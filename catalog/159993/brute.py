"""Searches the pairs of a cell and whether the lever has been pulled."""


def solution(maps: list[str]) -> int:
    cells = {complex(r, c): mark for r, row in enumerate(maps) for c, mark in enumerate(row)}
    front = {(cell, False) for cell in cells if cells[cell] == "S"}
    seen = set(front)
    seconds = 0
    while front:
        if any(pulled and cells[cell] == "E" for cell, pulled in front):
            return seconds
        front = {
            (to, pulled or cells[to] == "L")
            for cell, pulled in front
            for to in (cell + 1, cell - 1, cell + 1j, cell - 1j)
            if cells.get(to, "X") != "X"
        } - seen
        seen |= front
        seconds += 1
    return -1
