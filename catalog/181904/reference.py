"""Slices with a step. O(n)."""


def solution(my_string: str, m: int, c: int) -> str:
    return my_string[c - 1 :: m]
