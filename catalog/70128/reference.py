"""Adds the products. O(n)."""


def solution(a: list[int], b: list[int]) -> int:
    return sum(x * y for x, y in zip(a, b))
