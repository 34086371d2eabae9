"""Moves the digits over one at a time. O(log n)."""


def solution(n: int) -> int:
    value = 0
    while n > 0:
        n, digit = divmod(n, 3)
        value = 3 * value + digit
    return value
