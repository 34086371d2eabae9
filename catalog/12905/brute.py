"""Tests every square."""


def solution(board: list[list[int]]) -> int:
    return max(
        side**2
        for top in range(len(board))
        for left in range(len(board[0]))
        for side in range(len(board) + 1)
        if sum(sum(row[left : left + side]) for row in board[top : top + side]) == side**2
    )
