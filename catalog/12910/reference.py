"""Filters and sorts. O(n log n)."""


def solution(arr: list[int], divisor: int) -> list[int]:
    return sorted(value for value in arr if value % divisor == 0) or [-1]
