"""Puts each letter in front."""

from functools import reduce


def solution(my_string: str) -> str:
    return reduce(lambda text, letter: letter + text, my_string)
