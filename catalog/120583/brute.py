"""Measures the run in the sorted array."""

import bisect


def solution(array: list[int], n: int) -> int:
    return bisect.bisect_right(sorted(array), n) - bisect.bisect_left(sorted(array), n)
