"""Keeps each column and the basket as a stack. O(n^2 + moves)."""


def solution(board: list[list[int]], moves: list[int]) -> int:
    columns = [[doll for doll in reversed(column) if doll] for column in zip(*board)]
    basket: list[int] = []
    gone = 0
    for move in moves:
        if columns[move - 1]:
            basket.append(columns[move - 1].pop())
            if basket[-2:-1] == basket[-1:]:
                del basket[-2:]
                gone += 2
    return gone
