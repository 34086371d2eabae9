"""Lists the multiples of the least common multiple."""

import math


def solution(number: int, n: int, m: int) -> int:
    return list(range(0, 101, math.lcm(n, m))).count(number)
