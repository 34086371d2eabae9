"""Counts each number's divisors."""

from collections import Counter


def solution(left: int, right: int) -> int:
    counts = Counter(n for factor in range(1, right + 1) for n in range(factor, right + 1, factor))
    return sum(-n if counts[n] % 2 else n for n in range(left, right + 1))
