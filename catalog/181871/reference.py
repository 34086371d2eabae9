"""Tries every start. O(n m)."""


def solution(my_string: str, pat: str) -> int:
    return sum(my_string.startswith(pat, at) for at in range(len(my_string)))
