"""Sorts, drops the first item, and restores the order."""


def solution(arr: list[int]) -> list[int]:
    return sorted(sorted(arr)[1:], key=arr.index) if len(arr) > 1 else [-1]
