"""Keeps the product within an int."""

import math


def valid(num_list: list[int]) -> bool:
    return math.prod(num_list) < 2**31
