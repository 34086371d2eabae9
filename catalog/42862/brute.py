"""Keeps every set of students that the lenders so far could have left without clothes."""


def solution(n: int, lost: list[int], reserve: list[int]) -> int:
    possible = {frozenset(lost) - frozenset(reserve)}
    for lender in set(reserve) - set(lost):
        possible = {needy - {lender + side} for needy in possible for side in (-1, 1)}
    return n - min(len(needy) for needy in possible)
