"""Counts the lengths. O(n)."""

from collections import Counter


def solution(str_arr: list[str]) -> int:
    return max(Counter(map(len, str_arr)).values())
