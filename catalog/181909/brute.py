"""Grows the suffix and inserts it in order."""

import bisect
from itertools import accumulate


def solution(my_string: str) -> list[str]:
    suffixes: list[str] = []
    for suffix in accumulate(reversed(my_string), lambda text, letter: letter + text):
        bisect.insort(suffixes, suffix)
    return suffixes
