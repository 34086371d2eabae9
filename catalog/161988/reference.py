"""The answer is the spread of the alternating prefix sums. O(n)."""
from itertools import accumulate, cycle
from operator import mul


def solution(sequence: list[int]) -> int:
    sums: list[int] = [0, *accumulate(map(mul, sequence, cycle([1, -1])))]
    return max(sums) - min(sums)
