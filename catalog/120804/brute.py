"""Adds the first number again and again."""


def solution(num1: int, num2: int) -> int:
    return sum(num1 for _ in range(num2))
