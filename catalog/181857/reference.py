"""Rounds the length up by its number of bits. O(n)."""


def solution(arr: list[int]) -> list[int]:
    length = 1 << (len(arr) - 1).bit_length()
    return arr + [0] * (length - len(arr))
