"""Adds the differing bits to twice the shared ones."""


def solution(num1: int, num2: int) -> int:
    return (num1 ^ num2) + 2 * (num1 & num2)
