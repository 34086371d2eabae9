"""Trims both ends."""


def solution(s: str) -> str:
    while len(s) > 2:
        s = s[1:-1]
    return s
