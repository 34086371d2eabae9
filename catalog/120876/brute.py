"""Unites the overlaps of all pairs."""


def solution(lines: list[list[int]]) -> int:
    first, second, third = (set(range(*line)) for line in lines)
    return len(first & second | first & third | second & third)
