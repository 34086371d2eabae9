"""Converts the text. O(1)."""


def solution(s: str) -> int:
    return int(s)
