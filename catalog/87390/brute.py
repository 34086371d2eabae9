"""Finds by bisection the first of the growing squares that covers each cell."""


def first_square(n: int, row: int, column: int) -> int:
    too_small, large_enough = 0, n
    while large_enough - too_small > 1:
        side = (too_small + large_enough) // 2
        if row < side and column < side:
            large_enough = side
        else:
            too_small = side
    return large_enough


def solution(n: int, left: int, right: int) -> list[int]:
    return [first_square(n, *divmod(index, n)) for index in range(left, right + 1)]
