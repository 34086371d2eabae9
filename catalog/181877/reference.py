"""Raises each letter. O(n)."""


def solution(my_string: str) -> str:
    return my_string.upper()
