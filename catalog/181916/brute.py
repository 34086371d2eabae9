"""Matches each pattern against every order of the dice."""

from itertools import permutations


def solution(a: int, b: int, c: int, d: int) -> int:
    for p, q, r, s in permutations([a, b, c, d]):
        if p == q == r:
            return 1111 * p if p == s else (10 * p + s) ** 2
        if p == q and p not in (r, s):
            return abs(p * p - r * r) if r == s else r * s
    return min(a, b, c, d)
