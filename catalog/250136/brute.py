"""Floods anew from each column."""


def solution(land: list[list[int]]) -> int:
    oil = {complex(r, c) for r, row in enumerate(land) for c, cell in enumerate(row) if cell}
    best = 0
    for column in range(len(land[0])):
        drawn = {cell for cell in oil if cell.imag == column}
        while more := {cell + step for cell in drawn for step in (1, -1, 1j, -1j)} & oil - drawn:
            drawn |= more
        best = max(best, len(drawn))
    return best
