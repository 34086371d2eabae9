"""Divides the sum by the length. O(n)."""


def solution(numbers: list[int]) -> float:
    return sum(numbers) / len(numbers)
