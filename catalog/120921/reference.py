"""Searches the doubled target. O(n^2) at worst."""


def solution(a: str, b: str) -> int:
    return (b + b).find(a)
