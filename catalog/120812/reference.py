"""Lists the most frequent values. O(n)."""

import statistics


def solution(array: list[int]) -> int:
    modes = statistics.multimode(array)
    return modes[0] if len(modes) == 1 else -1
