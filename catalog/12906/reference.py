"""Takes one item of each run. O(n)."""

from itertools import groupby


def solution(arr: list[int]) -> list[int]:
    return [digit for digit, _ in groupby(arr)]
