"""Searches backwards from each place."""


def solution(s: str) -> list[int]:
    return [s[:at][::-1].find(letter) + 1 or -1 for at, letter in enumerate(s)]
