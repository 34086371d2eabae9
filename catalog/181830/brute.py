"""Copies the cells into a square of zeros."""

from itertools import product


def solution(arr: list[list[int]]) -> list[list[int]]:
    side = max(len(arr), *(len(row) for row in arr))
    square = [[0] * side for _ in range(side)]
    for row, column in product(range(len(arr)), range(len(arr[0]))):
        square[row][column] = arr[row][column]
    return square
