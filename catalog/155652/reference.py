"""Shifts within the alphabet that remains. O(n)."""

from string import ascii_lowercase


def solution(s: str, skip: str, index: int) -> str:
    kept = [letter for letter in ascii_lowercase if letter not in skip]
    return "".join(kept[(kept.index(letter) + index) % len(kept)] for letter in s)
