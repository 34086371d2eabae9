"""Cuts off the fraction. O(1)."""


def solution(flo: float) -> int:
    return int(flo)
