"""Takes the binomial coefficient. O(n)."""

import math


def solution(balls: int, share: int) -> int:
    return math.comb(balls, share)
