"""Counts the whole numbers that it reaches."""


def solution(flo: float) -> int:
    return sum(whole <= flo for whole in range(1, 101))
