"""Cuts strips, and then each strip."""


def solution(m: int, n: int) -> int:
    return m - 1 + sum(n - 1 for _ in range(m))
