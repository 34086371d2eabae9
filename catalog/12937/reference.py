"""Tests the remainder. O(1)."""


def solution(num: int) -> str:
    return "Odd" if num % 2 else "Even"
