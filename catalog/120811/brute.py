"""Finds the least value that over half of the items do not exceed."""


def solution(array: list[int]) -> int:
    return min(value for value in array if 2 * sum(item <= value for item in array) > len(array))
