"""Compares each cell's indexes. O(n^2)."""


def solution(n: int) -> list[list[int]]:
    return [[int(row == column) for column in range(n)] for row in range(n)]
