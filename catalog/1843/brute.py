"""Finds the least and the greatest value of every part of the expression."""
from functools import cache


def solution(arr: list[str]) -> int:
    @cache
    def extremes(first: int, last: int) -> tuple[int, int]:
        values = [
            left + right if arr[at] == "+" else left - right
            for at in range(first + 1, last, 2)
            for left in extremes(first, at - 1)
            for right in extremes(at + 1, last)
        ] or [int(arr[first])]
        return min(values), max(values)

    return extremes(0, len(arr) - 1)[1]
