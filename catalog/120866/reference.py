"""Tests the block of cells round each cell. O(n^2)."""


def solution(board: list[list[int]]) -> int:
    safe = 0
    for row in range(len(board)):
        near = [any(cells) for cells in zip(*board[max(row - 1, 0) : row + 2])]
        safe += sum(not any(near[max(at - 1, 0) : at + 2]) for at in range(len(board)))
    return safe
