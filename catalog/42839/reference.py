"""Tests each number that the cards can form, by trial division."""
from itertools import permutations
from math import isqrt


def is_prime(number: int) -> bool:
    for divisor in range(2, isqrt(number) + 1):
        if number % divisor == 0:
            return False
    return number > 1


def solution(numbers: str) -> int:
    orders = set(map("".join, permutations(numbers)))
    made = {int(order[:length]) for order in orders for length in range(1, len(numbers) + 1)}
    return sum(map(is_prime, made))
