"""Intersects each code with each try."""
from itertools import combinations


def solution(n: int, q: list[list[int]], ans: list[int]) -> int:
    codes = combinations(range(1, n + 1), 5)
    return sum([len(set(code).intersection(each)) for each in q] == ans for code in codes)
