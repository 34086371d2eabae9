"""Adds row by row. O(cells)."""


def solution(arr1: list[list[int]], arr2: list[list[int]]) -> list[list[int]]:
    return [[a + b for a, b in zip(first, second)] for first, second in zip(arr1, arr2)]
