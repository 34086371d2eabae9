"""Counts the multiples that fit."""


def solution(num1: int, num2: int) -> int:
    return len(range(num2, 1000 * num1 + 1, num2))
