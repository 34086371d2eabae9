"""Computes the term from the first one and its position."""

import math
from itertools import pairwise


def solution(common: list[int]) -> int:
    if len({right - left for left, right in pairwise(common)}) == 1:
        return common[0] + (common[1] - common[0]) * len(common)
    return common[0] * math.prod([common[1] // common[0]] * len(common))
