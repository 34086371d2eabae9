"""Tries every pairing."""
from itertools import permutations


def solution(A: list[int], B: list[int]) -> int:
    return min(sum(a * b for a, b in zip(A, order)) for order in permutations(B))
