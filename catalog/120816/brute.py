"""Counts the people who start a new pizza."""


def solution(slices: int, n: int) -> int:
    return len(range(0, n, slices))
