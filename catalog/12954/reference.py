"""Multiplies x by each count. O(n)."""


def solution(x: int, n: int) -> list[int]:
    return [x * times for times in range(1, n + 1)]
