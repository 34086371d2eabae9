"""Translates with two rotated alphabets. O(n)."""

from string import ascii_lowercase, ascii_uppercase


def solution(s: str, n: int) -> str:
    shifted = "".join(letters[n:] + letters[:n] for letters in (ascii_lowercase, ascii_uppercase))
    return s.translate(str.maketrans(ascii_lowercase + ascii_uppercase, shifted))
