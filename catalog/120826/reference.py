"""Replaces the letter with nothing. O(n)."""


def solution(my_string: str, letter: str) -> str:
    return my_string.replace(letter, "")
