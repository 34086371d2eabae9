"""Tests each index for each interval."""


def solution(arr: list[int], intervals: list[list[int]]) -> list[int]:
    return [arr[at] for start, end in intervals for at in range(len(arr)) if start <= at <= end]
