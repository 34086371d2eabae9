"""Repeats the string. O(output)."""


def solution(my_string: str, k: int) -> str:
    return my_string * k
