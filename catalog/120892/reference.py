"""Slices with a step. O(n)."""


def solution(cipher: str, code: int) -> str:
    return cipher[code - 1 :: code]
