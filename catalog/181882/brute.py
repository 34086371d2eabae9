"""Looks each item up in the two ranges that change."""


def solution(arr: list[int]) -> list[int]:
    halved, doubled = range(50, 101, 2), range(1, 50, 2)
    return [
        value * (2 if value in doubled else 1) // (2 if value in halved else 1) for value in arr
    ]
