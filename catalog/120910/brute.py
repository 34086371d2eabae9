"""Doubles hour by hour."""


def solution(n: int, t: int) -> int:
    for _ in range(t):
        n += n
    return n
