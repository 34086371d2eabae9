"""Searches in lower case. O(n m) at worst."""


def solution(my_string: str, pat: str) -> int:
    return int(pat.lower() in my_string.lower())
