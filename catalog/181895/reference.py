"""Joins two slices. O(n)."""


def solution(arr: list[int], intervals: list[list[int]]) -> list[int]:
    return [value for start, end in intervals for value in arr[start : end + 1]]
