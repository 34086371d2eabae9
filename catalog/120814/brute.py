"""Counts the people who start a new pizza."""


def solution(n: int) -> int:
    return len(range(0, n, 7))
