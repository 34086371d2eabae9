"""Counts the different values."""


def solution(num1: int, num2: int) -> int:
    return 3 - 2 * len({num1, num2})
