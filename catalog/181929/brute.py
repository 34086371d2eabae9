"""Expands the square into products of pairs."""

import operator
from functools import reduce


def solution(num_list: list[int]) -> int:
    return int(reduce(operator.mul, num_list) < sum(a * b for a in num_list for b in num_list))
