"""Counts the years backwards."""


def solution(age: int) -> int:
    return list(range(2022, 1900, -1))[age - 1]
