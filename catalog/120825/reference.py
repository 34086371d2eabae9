"""Repeats each letter in turn. O(output)."""


def solution(my_string: str, n: int) -> str:
    return "".join(letter * n for letter in my_string)
