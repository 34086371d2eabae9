"""Looks for each digit."""


def solution(numbers: list[int]) -> int:
    return sum(digit for digit in range(10) if digit not in numbers)
