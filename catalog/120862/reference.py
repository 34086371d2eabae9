"""Tries the two least and the two greatest items. O(n log n)."""


def solution(numbers: list[int]) -> int:
    numbers.sort()
    return max(numbers[0] * numbers[1], numbers[-1] * numbers[-2])
