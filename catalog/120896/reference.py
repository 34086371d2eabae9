"""Counts each letter of the alphabet. O(n)."""

from string import ascii_lowercase


def solution(s: str) -> str:
    return "".join(letter for letter in ascii_lowercase if s.count(letter) == 1)
