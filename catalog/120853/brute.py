"""Adds the numbers that no Z follows."""

from itertools import pairwise


def solution(s: str) -> int:
    return sum(int(word) for word, after in pairwise([*s.split(), ""]) if "Z" not in (word, after))
