"""Counts in lower case. O(n)."""


def solution(s: str) -> bool:
    text = s.lower()
    return text.count("p") == text.count("y")
