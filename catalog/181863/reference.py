"""Replaces each m. O(n)."""


def solution(rny_string: str) -> str:
    return rny_string.replace("m", "rn")
