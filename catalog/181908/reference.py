"""Compares the end. O(n)."""


def solution(my_string: str, is_suffix: str) -> int:
    return int(my_string.endswith(is_suffix))
