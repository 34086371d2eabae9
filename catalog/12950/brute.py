"""Adds into the first matrix by index."""

from itertools import product


def solution(arr1: list[list[int]], arr2: list[list[int]]) -> list[list[int]]:
    for row, column in product(range(len(arr1)), range(len(arr1[0]))):
        arr1[row][column] += arr2[row][column]
    return arr1
