"""Subtracts from the sum of all digits. O(n)."""


def solution(numbers: list[int]) -> int:
    return 45 - sum(numbers)
