"""Moves all but the largest disc aside, and then back on top of it. O(2^n)."""


def moves(discs: int, source: int, spare: int, target: int) -> list[list[int]]:
    if discs == 0:
        return []
    aside = moves(discs - 1, source, target, spare)
    return aside + [[source, target]] + moves(discs - 1, spare, source, target)


def solution(n: int) -> list[list[int]]:
    return moves(n, 1, 2, 3)
