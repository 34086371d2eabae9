"""Converts, adds and converts back. O(digits)."""


def solution(bin1: str, bin2: str) -> str:
    return format(int(bin1, 2) + int(bin2, 2), "b")
