"""Swaps two slices. O(n)."""


def solution(numbers: list[int], direction: str) -> list[int]:
    cut = 1 if direction == "left" else -1
    return numbers[cut:] + numbers[:cut]
