"""Counts each letter."""

from string import ascii_lowercase, ascii_uppercase


def solution(s: str) -> str:
    return "".join(
        letter * s.count(letter) for letter in reversed(ascii_uppercase + ascii_lowercase)
    )
