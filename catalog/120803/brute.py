"""Counts the steps from one number to the other."""


def solution(num1: int, num2: int) -> int:
    return len(range(num2, num1)) or -len(range(num1, num2))
