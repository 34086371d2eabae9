"""Tries each count of the last coin."""
from functools import cache


def solution(n: int, money: list[int]) -> int:
    @cache
    def ways(left: int, kinds: int) -> int:
        if kinds == 0:
            return int(left == 0)
        return sum(ways(rest, kinds - 1) for rest in range(left, -1, -money[kinds - 1]))

    return ways(n, len(money)) % 1_000_000_007
