"""Tells the kind of sequence from its last three terms. O(1)."""


def solution(common: list[int]) -> int:
    first, second, third = common[-3:]
    if third - second == second - first:
        return 2 * third - second
    return third * third // second
