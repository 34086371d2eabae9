"""Slices with a step. O(n)."""


def solution(names: list[str]) -> list[str]:
    return names[::5]
