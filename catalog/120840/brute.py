"""Builds Pascal's triangle."""

from itertools import pairwise


def solution(balls: int, share: int) -> int:
    row = [1]
    for _ in range(balls):
        row = [left + right for left, right in pairwise([0, *row, 0])]
    return row[share]
