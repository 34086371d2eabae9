"""Tests each index."""


def solution(q: int, r: int, code: str) -> str:
    return "".join(letter for at, letter in enumerate(code) if at % q == r)
