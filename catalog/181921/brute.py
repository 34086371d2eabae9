"""Tests the digits of each multiple of five."""


def solution(low: int, high: int) -> list[int]:
    fives = range(low + -low % 5, high + 1, 5)
    return [number for number in fives if not str(number).strip("05")] or [-1]
