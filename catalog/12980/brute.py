"""Tries walking all the way, and the last few places where the final teleport could start."""

from functools import lru_cache


@lru_cache(maxsize=4096)
def cost(n: int) -> int:
    starts = range(max(1, n // 2 - 3), n // 2 + 1)
    return min([n] + [cost(start) + n - 2 * start for start in starts])


def solution(n: int) -> int:
    return cost(n)
