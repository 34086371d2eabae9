"""Reads the text backwards. O(digits)."""


def solution(n: int) -> list[int]:
    return [int(digit) for digit in str(n)[::-1]]
