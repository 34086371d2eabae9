"""Reverses a slice. O(n)."""


def solution(my_string: str, s: int, e: int) -> str:
    part = my_string[s : e + 1]
    return my_string[:s] + part[::-1] + my_string[e + 1 :]
