"""Takes running sums."""

from itertools import accumulate


def solution(x: int, n: int) -> list[int]:
    return list(accumulate([x] * n))
