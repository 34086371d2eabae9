"""Replaces the letter with its capital. O(n)."""


def solution(my_string: str, alp: str) -> str:
    return my_string.replace(alp, alp.upper())
