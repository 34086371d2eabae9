"""Counts the equal items. O(n)."""


def solution(array: list[int], n: int) -> int:
    return array.count(n)
