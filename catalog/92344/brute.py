"""Applies each skill to each of its cells."""


def solution(board: list[list[int]], skill: list[list[int]]) -> int:
    for kind, top, left, bottom, right, degree in skill:
        for row in board[top : bottom + 1]:
            for column in range(left, right + 1):
                row[column] += degree if kind == 2 else -degree
    return sum(cell >= 1 for row in board for cell in row)
