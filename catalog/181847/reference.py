"""Strips zeros on the left. O(n)."""


def solution(n_str: str) -> str:
    return n_str.lstrip("0")
