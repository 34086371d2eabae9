"""Converts both to integers."""


def solution(a: str, b: str) -> str:
    return str(int(a) + int(b))
