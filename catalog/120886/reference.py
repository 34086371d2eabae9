"""Compares the sorted letters. O(n log n)."""


def solution(before: str, after: str) -> int:
    return int(sorted(before) == sorted(after))
