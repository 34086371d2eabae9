"""Tries each mat at each place."""

from itertools import product


def solution(mats: list[int], park: list[list[str]]) -> int:
    for mat in sorted(mats, reverse=True):
        for y, x in product(range(len(park) - mat + 1), range(len(park[0]) - mat + 1)):
            if all(row[x : x + mat] == ["-1"] * mat for row in park[y : y + mat]):
                return mat
    return -1
