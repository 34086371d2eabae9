"""Turns each date into one number."""


def solution(date1: list[int], date2: list[int]) -> int:
    first, second = (10000 * year + 100 * month + day for year, month, day in (date1, date2))
    return int(first < second)
