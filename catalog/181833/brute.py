"""Puts zeros on both sides of a one."""


def solution(n: int) -> list[list[int]]:
    return [[0] * row + [1] + [0] * (n - 1 - row) for row in range(n)]
