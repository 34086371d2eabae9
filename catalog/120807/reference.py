"""Compares the numbers. O(1)."""


def solution(num1: int, num2: int) -> int:
    return 1 if num1 == num2 else -1
