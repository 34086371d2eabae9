"""Compares the lists. O(1)."""


def solution(date1: list[int], date2: list[int]) -> int:
    return int(date1 < date2)
