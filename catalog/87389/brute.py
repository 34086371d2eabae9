"""Tries every number."""


def solution(n: int) -> int:
    return next(x for x in range(1, n) if n % x == 1)
