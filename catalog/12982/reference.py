"""Pays the cheapest requests first. O(n log n)."""

from itertools import accumulate


def solution(d: list[int], budget: int) -> int:
    return sum(total <= budget for total in accumulate(sorted(d)))
