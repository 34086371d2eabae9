"""Subtracts the points strictly inside the small circle from those of the large disc."""

from math import isqrt


def points_within(squared_distance: int) -> int:
    reach = isqrt(squared_distance)
    return sum(2 * isqrt(squared_distance - x * x) + 1 for x in range(-reach, reach + 1))


def solution(r1: int, r2: int) -> int:
    return points_within(r2 * r2) - points_within(r1 * r1 - 1)
