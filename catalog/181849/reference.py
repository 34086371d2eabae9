"""Adds the digits. O(n)."""


def solution(num_str: str) -> int:
    return sum(map(int, num_str))
