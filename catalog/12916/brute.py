"""Keeps a balance."""


def solution(s: str) -> bool:
    return sum((letter in "pP") - (letter in "yY") for letter in s) == 0
