"""Counts the squares under the diagonal, column by column."""


def solution(w: int, h: int) -> int:
    return 2 * sum(max(w, h) * x // min(w, h) for x in range(min(w, h)))
