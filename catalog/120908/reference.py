"""Searches the first string. O(n m) at worst."""


def solution(str1: str, str2: str) -> int:
    return 1 if str2 in str1 else 2
