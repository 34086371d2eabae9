"""Counts the greater totals. O(n^2)."""


def solution(score: list[list[int]]) -> list[int]:
    totals = [sum(pair) for pair in score]
    return [1 + sum(other > total for other in totals) for total in totals]
