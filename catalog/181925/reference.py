"""Looks each difference up. O(n)."""

from itertools import pairwise

KEYS = {1: "w", -1: "s", 10: "d", -10: "a"}


def solution(num_log: list[int]) -> str:
    return "".join(KEYS[after - before] for before, after in pairwise(num_log))
