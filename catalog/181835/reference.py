"""Picks the operation by the parity of k. O(n)."""


def solution(arr: list[int], k: int) -> list[int]:
    if k % 2:
        return [value * k for value in arr]
    return [value + k for value in arr]
