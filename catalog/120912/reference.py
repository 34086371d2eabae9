"""Counts in each number's text. O(n)."""


def solution(array: list[int]) -> int:
    return sum(str(number).count("7") for number in array)
