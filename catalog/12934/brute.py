"""Searches for the root by halving."""

import bisect


def solution(n: int) -> int:
    root = bisect.bisect_left(range(10**7), n, key=lambda guess: guess * guess)
    return n + 2 * root + 1 if root * root == n else -1
