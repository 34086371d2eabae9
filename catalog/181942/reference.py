"""Joins the letters pair by pair. O(n)."""


def solution(str1: str, str2: str) -> str:
    return "".join(left + right for left, right in zip(str1, str2))
