"""Appends one letter at a time."""

from functools import reduce


def solution(arr: list[str]) -> str:
    return reduce(lambda text, letter: text + letter, arr)
