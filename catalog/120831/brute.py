"""Tests every number."""


def solution(n: int) -> int:
    return sum(number for number in range(n + 1) if number % 2 == 0)
