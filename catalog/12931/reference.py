"""Adds the digits of the text. O(digits)."""


def solution(n: int) -> int:
    return sum(map(int, str(n)))
