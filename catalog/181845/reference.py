"""Converts the number. O(1)."""


def solution(n: int) -> str:
    return str(n)
