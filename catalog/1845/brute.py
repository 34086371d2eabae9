"""Picks each new kind in sorted order while picks remain."""

from itertools import groupby


def solution(nums: list[int]) -> int:
    return len([kind for kind, _ in groupby(sorted(nums))][: len(nums) // 2])
