"""Compares the parities of the index and the length."""


def solution(arr: list[int], n: int) -> list[int]:
    return [value + n * (at % 2 != len(arr) % 2) for at, value in enumerate(arr)]
