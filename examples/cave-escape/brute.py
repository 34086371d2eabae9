"""Grows the set of cells that are within so many steps of the start."""

from math import dist


def solution(cave: list[list[list[str]]]) -> int:
    cells = {
        (z, y, x): cell
        for z, level in enumerate(cave)
        for y, row in enumerate(level)
        for x, cell in enumerate(row)
        if cell != "#"
    }
    near = {place for place in cells if cells[place] == "S"}
    for steps in range(len(cells)):
        if any(cells[place] == "E" for place in near):
            return steps
        near = {place for place in cells if any(dist(place, other) <= 1 for other in near)}
    return -1
