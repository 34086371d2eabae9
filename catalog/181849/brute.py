"""Counts each digit."""


def solution(num_str: str) -> int:
    return sum(digit * num_str.count(str(digit)) for digit in range(10))
