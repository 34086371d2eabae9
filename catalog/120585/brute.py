"""Finds the place in a line from tallest to shortest."""


def solution(array: list[int], height: int) -> int:
    return sorted([*array, height], reverse=True).index(height)
