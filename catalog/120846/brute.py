"""Counts each number's divisors."""


def solution(n: int) -> int:
    return sum(
        sum(number % factor == 0 for factor in range(1, n + 1)) >= 3 for number in range(1, n + 1)
    )
