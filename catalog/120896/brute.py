"""Compares each letter's first and last place."""


def solution(s: str) -> str:
    return "".join(sorted(letter for letter in s if s.find(letter) == s.rfind(letter)))
