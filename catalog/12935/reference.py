"""Filters out the minimum. O(n)."""


def solution(arr: list[int]) -> list[int]:
    least = min(arr)
    return [value for value in arr if value != least] or [-1]
