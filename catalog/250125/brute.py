"""Measures the distance to every cell."""


def solution(board: list[list[str]], h: int, w: int) -> int:
    return sum(
        abs(y - h) + abs(x - w) == 1 and colour == board[h][w]
        for y, row in enumerate(board)
        for x, colour in enumerate(row)
    )
