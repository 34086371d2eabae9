"""Tests the remainder. O(1)."""


def solution(num: int, n: int) -> int:
    return int(num % n == 0)
