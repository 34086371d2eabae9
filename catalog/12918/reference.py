"""Tests the length and the characters. O(n)."""


def solution(s: str) -> bool:
    return len(s) in (4, 6) and s.isdigit()
