"""Tries both orders. O(1)."""


def solution(a: int, b: int) -> int:
    return max(int(f"{a}{b}"), int(f"{b}{a}"))
