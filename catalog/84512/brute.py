"""Writes out the whole dictionary."""

from itertools import product

WORDS = sorted("".join(word) for length in range(1, 6) for word in product("AEIOU", repeat=length))


def solution(word: str) -> int:
    return WORDS.index(word) + 1
