"""Filters by the remainder. O(n)."""


def solution(n: int, numlist: list[int]) -> list[int]:
    return [number for number in numlist if number % n == 0]
