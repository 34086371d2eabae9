"""Searches the second string. O(n m) at worst."""


def solution(str1: str, str2: str) -> int:
    return int(str1 in str2)
