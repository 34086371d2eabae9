"""Pairs the least of one array with the greatest of the other. O(n log n)."""


def solution(A: list[int], B: list[int]) -> int:
    return sum(a * b for a, b in zip(sorted(A), sorted(B, reverse=True)))
