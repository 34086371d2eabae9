"""Adds the digits. O(n)."""


def solution(my_string: str) -> int:
    return sum(int(symbol) for symbol in my_string if symbol.isdigit())
