"""Solves the arithmetic series for its first term. O(n)."""


def solution(num: int, total: int) -> list[int]:
    first = (total - num * (num - 1) // 2) // num
    return list(range(first, first + num))
