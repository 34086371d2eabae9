"""Looks for each item's partner, for every possible sum."""

from collections import Counter


def solution(numbers: list[int]) -> list[int]:
    counts = Counter(numbers)
    return [
        total
        for total in range(2 * max(numbers) + 1)
        if any(counts[total - value] > (2 * value == total) for value in counts)
    ]
