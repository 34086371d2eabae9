"""Counts the triples of each sum, and tests each sum once. O(n^3 + sums sqrt(sum))."""

import math
from collections import Counter
from itertools import combinations


def solution(nums: list[int]) -> int:
    totals = Counter(a + b + c for a, b, c in combinations(nums, 3))
    return sum(
        count
        for total, count in totals.items()
        if all(total % factor for factor in range(2, math.isqrt(total) + 1))
    )
