"""Tries each larger number."""


def solution(n: int) -> int:
    return next(more for more in range(n + 1, 2 * n + 1) if more.bit_count() == n.bit_count())
