"""Finds the source of each place."""


def solution(str1: str, str2: str) -> str:
    return "".join((str1, str2)[at % 2][at // 2] for at in range(2 * len(str1)))
