"""Tries every number."""


def solution(n: int) -> list[int]:
    return [factor for factor in range(1, n + 1) if n % factor == 0]
