"""Subtracts the second number from the first. O(1)."""


def solution(num1: int, num2: int) -> int:
    return num1 - num2
