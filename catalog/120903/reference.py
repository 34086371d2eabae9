"""Intersects two sets. O(n)."""


def solution(s1: list[str], s2: list[str]) -> int:
    return len(set(s1) & set(s2))
