"""Tries every rectangle of the yellow cells, and counts the cells around it."""

from math import isqrt


def solution(brown: int, yellow: int) -> list[int]:
    for height in range(1, isqrt(yellow) + 1):
        width, remainder = divmod(yellow, height)
        if remainder == 0 and (width + 2) * (height + 2) - yellow == brown:
            return [width + 2, height + 2]
    return []
