"""Tests the parities of the product and the sum."""


def solution(a: int, b: int) -> int:
    if a * b % 2:
        return (a + b) ** 2 - 2 * a * b
    return 2 * a + 2 * b if (a + b) % 2 else max(a, b) - min(a, b)
