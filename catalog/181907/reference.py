"""Slices. O(n)."""


def solution(my_string: str, n: int) -> str:
    return my_string[:n]
