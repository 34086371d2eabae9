"""Cuts after the last occurrence. O(n m)."""


def solution(my_string: str, pat: str) -> str:
    return my_string[: my_string.rfind(pat) + len(pat)]
