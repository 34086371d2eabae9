"""Leaves out ties."""

import math


def valid(num_list: list[int]) -> bool:
    return math.prod(num_list) != sum(num_list) ** 2
