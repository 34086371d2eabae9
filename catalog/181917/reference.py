"""Evaluates the formula. O(1)."""


def solution(x1: bool, x2: bool, x3: bool, x4: bool) -> bool:
    return (x1 or x2) and (x3 or x4)
