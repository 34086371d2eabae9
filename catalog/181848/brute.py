"""Adds one digit at a time."""

from functools import reduce


def solution(n_str: str) -> int:
    return reduce(lambda value, digit: 10 * value + ord(digit) - ord("0"), n_str, 0)
