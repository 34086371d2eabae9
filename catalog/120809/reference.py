"""Multiplies each item. O(n)."""


def solution(numbers: list[int]) -> list[int]:
    return [2 * number for number in numbers]
