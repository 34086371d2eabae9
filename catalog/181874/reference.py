"""Lowers everything, then raises each a. O(n)."""


def solution(my_string: str) -> str:
    return my_string.lower().replace("a", "A")
