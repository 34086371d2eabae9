"""Counts each letter of the alphabet. O(n)."""

from string import ascii_lowercase, ascii_uppercase


def solution(my_string: str) -> list[int]:
    return [my_string.count(letter) for letter in ascii_uppercase + ascii_lowercase]
