"""Repeats each item in turn. O(output)."""


def solution(arr: list[int]) -> list[int]:
    return [value for value in arr for _ in range(value)]
