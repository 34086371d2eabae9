"""Counts the arrangements for each number of long hops."""

from math import comb


def solution(n: int) -> int:
    return sum(comb(n - long_hops, long_hops) for long_hops in range(n // 2 + 1)) % 1234567
