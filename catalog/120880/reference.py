"""Sorts by distance, and the greater number first. O(n log n)."""


def solution(numlist: list[int], n: int) -> list[int]:
    return sorted(numlist, key=lambda number: (abs(number - n), -number))
