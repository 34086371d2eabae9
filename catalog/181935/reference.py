"""Sums the numbers that have the parity of n. O(n)."""


def solution(n: int) -> int:
    numbers = range(n, 0, -2)
    return sum(numbers) if n % 2 else sum(number * number for number in numbers)
