"""Removes the neighbours of each mine."""

from itertools import product


def solution(board: list[list[int]]) -> int:
    safe = set(product(range(len(board)), repeat=2))
    for row, column in list(safe):
        if board[row][column]:
            safe -= set(product(range(row - 1, row + 2), range(column - 1, column + 2)))
    return len(safe)
