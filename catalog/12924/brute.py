"""Adds numbers up from each start."""


def solution(n: int) -> int:
    ways = 0
    for number in range(1, n + 1):
        total = 0
        while total < n:
            total += number
            number += 1
        ways += total == n
    return ways
