"""Searches outwards from n."""


def solution(array: list[int], n: int) -> int:
    return next(near for gap in range(100) for near in (n - gap, n + gap) if near in array)
