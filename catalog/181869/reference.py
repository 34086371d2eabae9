"""Splits. O(n)."""


def solution(my_string: str) -> list[str]:
    return my_string.split()
