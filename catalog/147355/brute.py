"""Rolls a number along the digits."""


def solution(t: str, p: str) -> int:
    count = value = 0
    for seen, digit in enumerate(t, 1):
        value = (10 * value + int(digit)) % 10 ** len(p)
        count += seen >= len(p) and value <= int(p)
    return count
