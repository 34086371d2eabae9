"""Slices backwards. O(n)."""


def solution(my_string: str) -> str:
    return my_string[::-1]
