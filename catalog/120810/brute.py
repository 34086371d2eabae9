"""Subtracts for as long as it can."""


def solution(num1: int, num2: int) -> int:
    while num1 >= num2:
        num1 -= num2
    return num1
