"""Walks ahead, and turns right before an edge or a filled cell. O(n^2)."""


def solution(n: int) -> list[list[int]]:
    grid = [[0] * n for _ in range(n)]
    row, column, down, right = 0, 0, 0, 1
    for number in range(1, n * n + 1):
        grid[row][column] = number
        if grid[(row + down) % n][(column + right) % n]:
            down, right = right, -down
        row, column = row + down, column + right
    return grid
