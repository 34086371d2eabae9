"""Searches the digits as text. O(digits)."""


def solution(num: int, k: int) -> int:
    return str(num).find(str(k)) + 1 or -1
