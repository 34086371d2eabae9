"""Tests each digit. O(digits)."""


def solution(order: int) -> int:
    return sum(digit in "369" for digit in str(order))
