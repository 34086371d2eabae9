"""Picks the operation. O(1)."""


def solution(a: int, b: int, flag: bool) -> int:
    return a + b if flag else a - b
