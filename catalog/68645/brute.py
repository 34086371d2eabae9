"""Works out each cell's number from its ring and its place on that ring."""


def number(n: int, row: int, column: int) -> int:
    ring = min(column, row - column, n - 1 - row)
    side = n - 3 * ring
    outside = (n * (n + 1) - side * (side + 1)) // 2
    row, column = row - 2 * ring, column - ring
    on_left_or_bottom = column == 0 or row == side - 1
    return outside + 1 + (row + column if on_left_or_bottom else 3 * (side - 1) - row)


def solution(n: int) -> list[int]:
    return [number(n, row, column) for row in range(n) for column in range(row + 1)]
