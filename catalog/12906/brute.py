"""Compares each item with the one before it."""


def solution(arr: list[int]) -> list[int]:
    return [digit for at, digit in enumerate(arr) if at == 0 or digit != arr[at - 1]]
