"""Counts every wanted product in every stretch of ten days."""


def solution(want: list[str], number: list[int], discount: list[str]) -> int:
    return sum(
        all(discount[day : day + 10].count(item) >= count for item, count in zip(want, number))
        for day in range(len(discount))
    )
