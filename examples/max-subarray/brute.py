"""Adds up every run."""


def solution(a: list[int]) -> int:
    return max(sum(a[start:end]) for end in range(len(a) + 1) for start in range(end))
