"""Tests each index."""


def solution(numbers: list[int], num1: int, num2: int) -> list[int]:
    return [number for at, number in enumerate(numbers) if num1 <= at <= num2]
