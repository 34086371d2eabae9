"""Counts through the permutations."""
from itertools import islice, permutations


def solution(n: int, k: int) -> list[int]:
    return list(next(islice(permutations(range(1, n + 1)), k - 1, None)))
