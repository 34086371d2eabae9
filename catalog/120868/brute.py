"""Tries every length."""


def solution(sides: list[int]) -> int:
    return sum(2 * max(*sides, third) < sum(sides) + third for third in range(1, 2001))
