"""Tests each index against the chosen rule."""


def solution(n: int, slicer: list[int], num_list: list[int]) -> list[int]:
    a, b, c = slicer
    return [
        number
        for at, number in enumerate(num_list)
        if [at <= b, a <= at, a <= at <= b, a <= at <= b and (at - a) % c == 0][n - 1]
    ]
