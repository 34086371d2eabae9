"""Counts the third items that complete each pair."""


def solution(number: list[int]) -> int:
    return sum(
        number[second + 1 :].count(-number[first] - number[second])
        for second in range(len(number))
        for first in range(second)
    )
