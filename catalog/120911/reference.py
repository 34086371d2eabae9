"""Sorts the letters in lower case. O(n log n)."""


def solution(my_string: str) -> str:
    return "".join(sorted(my_string.lower()))
