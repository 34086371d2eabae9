"""Counts up, and skips by arithmetic."""


def solution(n: int) -> int:
    number = 0
    for _ in range(n):
        number += 1
        while number % 3 == 0 or 3 in (number % 10, number // 10 % 10):
            number += 1
    return number
