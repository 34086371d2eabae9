"""Shifts by a power of ten."""


def solution(a: int, b: int) -> int:
    return max(a * min(shift for shift in (10, 100, 1000, 10000) if shift > b) + b, 2 * a * b)
