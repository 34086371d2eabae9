"""Applies one linear function to all items."""


def solution(arr: list[int], k: int) -> list[int]:
    slope, offset = [(1, k), (k, 0)][k & 1]
    return [slope * value + offset for value in arr]
