"""Searches the string. O(n m) at worst."""


def solution(my_string: str, target: str) -> int:
    return int(target in my_string)
