"""Tests each index."""


def solution(names: list[str]) -> list[str]:
    return [name for at, name in enumerate(names) if at % 5 == 0]
