"""Finds the maximum and then its place. O(n)."""


def solution(array: list[int]) -> list[int]:
    best = max(array)
    return [best, array.index(best)]
