"""Lists each border's cells clockwise, and writes their numbers back one place on."""


def solution(rows: int, columns: int, queries: list[list[int]]) -> list[int]:
    moved: dict[tuple[int, int], int] = {}
    minimums = []
    for top, left, bottom, right in queries:
        border = (
            [(top, column) for column in range(left, right)]
            + [(row, right) for row in range(top, bottom)]
            + [(bottom, column) for column in range(right, left, -1)]
            + [(row, left) for row in range(bottom, top, -1)]
        )
        numbers = [moved.get((row, column), (row - 1) * columns + column) for row, column in border]
        moved.update(zip(border[1:] + border[:1], numbers))
        minimums.append(min(numbers))
    return minimums
