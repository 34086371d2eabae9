"""Sums every short enough slice of the sequence written twice."""


def solution(elements: list[int]) -> int:
    count, twice = len(elements), elements * 2
    return len({sum(twice[at : at + size]) for at in range(count) for size in range(1, count + 1)})
