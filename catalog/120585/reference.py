"""Counts the greater items. O(n)."""


def solution(array: list[int], height: int) -> int:
    return sum(other > height for other in array)
