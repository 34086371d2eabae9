"""Leaves out the first sticker or the last, and solves the row that remains. O(n)."""


def best_in_row(row: list[int]) -> int:
    before = best = 0
    for value in row:
        before, best = best, max(best, before + value)
    return best


def solution(sticker: list[int]) -> int:
    return max(sticker[0], best_in_row(sticker[1:]), best_in_row(sticker[:-1]))
