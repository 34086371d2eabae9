"""Looks each item up among the multiples."""


def solution(n: int, numlist: list[int]) -> list[int]:
    return list(filter(range(n, 100001, n).__contains__, numlist))
