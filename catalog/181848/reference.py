"""Converts the text. O(1)."""


def solution(n_str: str) -> int:
    return int(n_str)
