"""Sorts the digits. O(n log n)."""


def solution(my_string: str) -> list[int]:
    return sorted(int(symbol) for symbol in my_string if symbol.isdigit())
