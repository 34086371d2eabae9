"""Tests both remainders. O(1)."""


def solution(number: int, n: int, m: int) -> int:
    return int(number % n == 0 and number % m == 0)
