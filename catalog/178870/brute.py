"""Adds up every run, the shortest and leftmost first."""


def solution(sequence: list[int], k: int) -> list[int]:
    for length in range(1, len(sequence) + 1):
        for first in range(len(sequence) - length + 1):
            if sum(sequence[first : first + length]) == k:
                return [first, first + length - 1]
    return []
