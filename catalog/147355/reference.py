"""Digits of equal length compare as text. O(n m)."""


def solution(t: str, p: str) -> int:
    return sum(t[at : at + len(p)] <= p for at in range(len(t) - len(p) + 1))
