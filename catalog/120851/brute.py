"""Counts each digit."""


def solution(my_string: str) -> int:
    return sum(digit * my_string.count(str(digit)) for digit in range(10))
