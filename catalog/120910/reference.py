"""Shifts by one bit an hour. O(1)."""


def solution(n: int, t: int) -> int:
    return n << t
