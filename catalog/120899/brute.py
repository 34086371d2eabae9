"""Sorts the items with their indexes."""


def solution(array: list[int]) -> list[int]:
    return sorted([value, at] for at, value in enumerate(array))[-1]
