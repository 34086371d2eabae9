"""Counts through the numerals of each length."""
from itertools import count, islice, product


def solution(n: int) -> str:
    numerals = (digits for length in count() for digits in product("124", repeat=length))
    return "".join(next(islice(numerals, n, None)))
