"""Collects the proper multiples of every number. O(n log n)."""


def solution(n: int) -> int:
    return len({number for factor in range(2, n) for number in range(2 * factor, n + 1, factor)})
