"""Sorts each range. O(q n log n)."""


def solution(array: list[int], commands: list[list[int]]) -> list[int]:
    return [sorted(array[first - 1 : last])[k - 1] for first, last, k in commands]
