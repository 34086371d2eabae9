"""Sorts by character code. O(n log n)."""


def solution(s: str) -> str:
    return "".join(sorted(s, reverse=True))
