"""Compares every two numbers."""

from itertools import permutations


def solution(phone_book: list[str]) -> bool:
    return not any(number.startswith(other) for number, other in permutations(phone_book, 2))
