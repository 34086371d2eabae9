"""Slices with both ends included. O(n)."""


def solution(numbers: list[int], num1: int, num2: int) -> list[int]:
    return numbers[num1 : num2 + 1]
