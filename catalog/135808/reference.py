"""A box earns m for each grade that all its apples reach. O(n)."""

from collections import Counter


def solution(k: int, m: int, score: list[int]) -> int:
    counts = Counter(score)
    apples = profit = 0
    for grade in range(k, 0, -1):
        apples += counts[grade]
        profit += apples // m * m
    return profit
