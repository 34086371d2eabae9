"""Turns the flag into a sign."""


def solution(a: int, b: int, flag: bool) -> int:
    return a + (2 * flag - 1) * b
