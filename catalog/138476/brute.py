"""Finds the fewest sizes that give each number of tangerines, as in a knapsack."""

from collections import Counter


def solution(k: int, tangerine: list[int]) -> int:
    fewest = {0: 0}
    for count in Counter(tangerine).values():
        for total, kinds in list(fewest.items()):
            fewest[total + count] = min(fewest.get(total + count, kinds + 1), kinds + 1)
    return min(kinds for total, kinds in fewest.items() if total >= k)
