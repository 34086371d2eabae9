"""Counts each digit."""


def solution(n: int) -> int:
    return int("".join(digit * str(n).count(digit) for digit in "9876543210"))
