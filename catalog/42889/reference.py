"""Counts the players on each stage. Doubles tell all these rates apart. O(players + N log N)."""

from collections import Counter


def solution(n: int, stages: list[int]) -> list[int]:
    stuck = Counter(stages)
    reached = len(stages)
    rates = {}
    for stage in range(1, n + 1):
        rates[stage] = stuck[stage] / max(reached, 1)
        reached -= stuck[stage]
    return sorted(rates, key=lambda stage: (-rates[stage], stage))
