"""Adds one digit at a time."""

from functools import reduce


def solution(s: str) -> int:
    value = reduce(lambda total, digit: 10 * total + ord(digit) - ord("0"), s.lstrip("+-"), 0)
    return -value if s[0] == "-" else value
