"""Tests every number."""


def solution(n: int) -> list[int]:
    return [number for number in range(n + 1) if number % 2]
