"""Compares the two values. O(n)."""

import math


def solution(num_list: list[int]) -> int:
    return int(math.prod(num_list) < sum(num_list) ** 2)
