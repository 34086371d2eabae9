"""Counts each digit."""


def solution(my_string: str) -> list[int]:
    return [digit for digit in range(10) for _ in range(my_string.count(str(digit)))]
