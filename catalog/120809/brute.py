"""Adds the array to itself."""

import operator


def solution(numbers: list[int]) -> list[int]:
    return list(map(operator.add, numbers, numbers))
