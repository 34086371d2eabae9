"""Tries every pair of people on every pair of seats."""

from itertools import combinations, product


def solution(weights: list[int]) -> int:
    return sum(
        any(first * left == second * right for left, right in product((2, 3, 4), repeat=2))
        for first, second in combinations(weights, 2)
    )
