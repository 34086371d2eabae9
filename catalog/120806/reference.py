"""Multiplies first, so that the division is exact. O(1)."""


def solution(num1: int, num2: int) -> int:
    return num1 * 1000 // num2
