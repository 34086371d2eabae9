"""Reads k - 1 in the factorial number system. O(n^2)."""
from math import factorial


def solution(n: int, k: int) -> list[int]:
    waiting = list(range(1, n + 1))
    line = []
    rank = k - 1
    while waiting:
        at, rank = divmod(rank, factorial(len(waiting) - 1))
        line.append(waiting.pop(at))
    return line
