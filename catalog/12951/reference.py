"""Splits at every single space, which keeps runs of them. O(n)."""


def solution(s: str) -> str:
    return " ".join(word.capitalize() for word in s.split(" "))
