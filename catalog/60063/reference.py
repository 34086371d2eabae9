"""Breadth-first search, with the upper left cells of the robot's places as bits of numbers."""


def solution(board: list[list[int]]) -> int:
    width = len(board) + 1
    text = "0".join("".join("10"[cell] for cell in row) for row in board)
    free = int(text[::-1], 2)
    fits_flat, fits_upright = free & free >> 1, free & free >> width
    # A turn needs a free square of four cells, and leads to either crosswise side of it.
    squares = fits_flat & fits_flat >> width
    goal = 1 << (len(text) - 1)

    def moved(places: int) -> int:
        return places | places << 1 | places >> 1 | places << width | places >> width

    flat, upright, seconds = 1, 0, 0
    while not (flat << 1 | upright << width) & goal:
        rising = (flat | flat >> width) & squares
        falling = (upright | upright >> 1) & squares
        before = flat, upright
        flat = moved(flat) & fits_flat | falling | falling << width
        upright = moved(upright) & fits_upright | rising | rising << 1
        if (flat, upright) == before:
            return -1
        seconds += 1
    return seconds
