"""Swaps each letter's case. O(n)."""


def solution(my_string: str) -> str:
    return my_string.swapcase()
