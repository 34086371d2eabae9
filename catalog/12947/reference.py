"""Divides by the sum of the digits. O(digits)."""


def solution(x: int) -> bool:
    return x % sum(map(int, str(x))) == 0
