"""Counts the segments over each unit of the axis. O(range)."""


def solution(lines: list[list[int]]) -> int:
    return sum(sum(start <= x < end for start, end in lines) >= 2 for x in range(-100, 100))
