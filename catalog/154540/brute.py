"""Adds the land one cell at a time, merging the islands that the cell touches."""


def solution(maps: list[str]) -> list[int]:
    islands: list[set[tuple[int, int]]] = []
    for row, line in enumerate(maps):
        for column, cell in enumerate(line):
            if cell != "X":
                neighbours = {(row - 1, column), (row, column - 1)}
                touched = [island for island in islands if island & neighbours]
                islands = [island for island in islands if not island & neighbours]
                islands.append({(row, column)}.union(*touched))
    days = [sum(int(maps[row][column]) for row, column in island) for island in islands]
    return sorted(days) or [-1]
