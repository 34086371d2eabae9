"""Measures each string. O(n)."""


def solution(strlist: list[str]) -> list[int]:
    return [len(text) for text in strlist]
