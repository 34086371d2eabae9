"""Doubles the length. O(1)."""


def solution(message: str) -> int:
    return 2 * len(message)
