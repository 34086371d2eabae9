"""Finds the source of each place from the running sums."""

import bisect
from itertools import accumulate


def solution(arr: list[int]) -> list[int]:
    ends = list(accumulate(arr))
    return [arr[bisect.bisect_right(ends, at)] for at in range(ends[-1])]
