"""Takes a route if the set of its cells lies within the set of free cells."""

DIRECTIONS = {"N": (-1, 0), "S": (1, 0), "W": (0, -1), "E": (0, 1)}


def solution(park: list[str], routes: list[str]) -> list[int]:
    cells = {(y, x): mark for y, line in enumerate(park) for x, mark in enumerate(line)}
    free = {cell for cell, mark in cells.items() if mark != "X"}
    y, x = next(cell for cell, mark in cells.items() if mark == "S")
    for route in routes:
        direction, distance = route.split()
        dy, dx = DIRECTIONS[direction]
        path = [(y + dy * step, x + dx * step) for step in range(1, int(distance) + 1)]
        if free.issuperset(path):
            y, x = path[-1]
    return [y, x]
