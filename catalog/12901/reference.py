"""Counts the days since the first of January. O(1)."""


LENGTHS = [31, 29, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]


def solution(a: int, b: int) -> str:
    days = sum(LENGTHS[: a - 1]) + b - 1
    return "FRI SAT SUN MON TUE WED THU".split()[days % 7]
