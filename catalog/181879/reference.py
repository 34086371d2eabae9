"""Picks the operation by the length. O(n)."""

import math


def solution(num_list: list[int]) -> int:
    return sum(num_list) if len(num_list) >= 11 else math.prod(num_list)
