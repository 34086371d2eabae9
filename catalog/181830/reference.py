"""Pads the rows, then adds rows of zeros. O(side^2)."""


def solution(arr: list[list[int]]) -> list[list[int]]:
    side = max(len(arr), len(arr[0]))
    rows = [row + [0] * (side - len(row)) for row in arr]
    return rows + [[0] * side for _ in range(side - len(arr))]
