"""Tries every start."""


def solution(str1: str, str2: str) -> int:
    return 2 - any(str1.startswith(str2, at) for at in range(len(str1)))
