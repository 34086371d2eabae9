"""Fills the boxes from the best apple down."""


def solution(k: int, m: int, score: list[int]) -> int:
    return m * sum(sorted(score, reverse=True)[m - 1 :: m])
