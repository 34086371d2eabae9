"""Tests the four neighbours. O(1)."""


def solution(board: list[list[str]], h: int, w: int) -> int:
    inside = range(len(board))
    near = [(h - 1, w), (h + 1, w), (h, w - 1), (h, w + 1)]
    return sum(y in inside and x in inside and board[y][x] == board[h][w] for y, x in near)
