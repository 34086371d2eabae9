"""Tries every order."""
from itertools import permutations


def solution(A: list[int], B: list[int]) -> int:
    return max(sum(a < b for a, b in zip(A, order)) for order in permutations(B))
