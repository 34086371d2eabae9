"""Picks each word's case by the parity of its place. O(n)."""


def solution(words: list[str]) -> list[str]:
    return [word.upper() if at % 2 else word.lower() for at, word in enumerate(words)]
