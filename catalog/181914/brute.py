"""Does long division."""

from functools import reduce


def solution(number: str) -> int:
    return reduce(lambda rest, digit: (10 * rest + int(digit)) % 9, number, 0)
