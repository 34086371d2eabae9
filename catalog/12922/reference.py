"""Repeats the pair and cuts it. O(n)."""


def solution(n: int) -> str:
    return ("수박" * n)[:n]
