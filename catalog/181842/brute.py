"""Tries every start."""


def solution(str1: str, str2: str) -> int:
    return int(any(str2.startswith(str1, at) for at in range(len(str2))))
