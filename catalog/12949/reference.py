"""Multiplies each row with each column. O(n^3)."""
from operator import mul


def solution(arr1: list[list[int]], arr2: list[list[int]]) -> list[list[int]]:
    columns = list(zip(*arr2))
    return [[sum(map(mul, row, column)) for column in columns] for row in arr1]
