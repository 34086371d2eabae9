"""Compares the start. O(n)."""


def solution(my_string: str, is_prefix: str) -> int:
    return int(my_string.startswith(is_prefix))
