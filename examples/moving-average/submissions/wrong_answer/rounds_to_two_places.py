# Two decimal places are not within the tolerance.
from itertools import accumulate


def solution(readings, width):
    sums = [0, *accumulate(readings)]
    means = []
    for i in range(len(readings)):
        start = max(i - width // 2, 0)
        end = min(i + width // 2 + 1, len(readings))
        means.append(round((sums[end] - sums[start]) / (end - start), 2))
    return means
