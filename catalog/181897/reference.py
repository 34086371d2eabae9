"""Picks the start, the end and the step. O(n)."""


def solution(n: int, slicer: list[int], num_list: list[int]) -> list[int]:
    first, last, step = slicer
    start = 0 if n == 1 else first
    end = len(num_list) if n == 2 else last + 1
    return num_list[start : end : step if n == 4 else 1]
