"""Builds the values for each count of digits from those of two smaller counts.

A negative value never helps, as its sign can be moved into the operator before it.
"""
from functools import cache


@cache
def values(digit: int, uses: int) -> set[int]:
    made = {int(str(digit) * uses)}
    for left in range(1, uses // 2 + 1):
        for a in values(digit, left):
            for b in values(digit, uses - left):
                made.update((a + b, abs(a - b), a * b, max(a, b) // min(a, b)))
    return made - {0}


def solution(N: int, number: int) -> int:
    return next((uses for uses in range(1, 9) if number in values(N, uses)), -1)
