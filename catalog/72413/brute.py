"""Finds the cheapest set of roads that joins the three places."""
from itertools import combinations


def solution(n: int, s: int, a: int, b: int, fares: list[list[int]]) -> int:
    totals = []
    for size in range(2, min(n, len(fares) + 1)):
        for roads in combinations(fares, size):
            reached = {s}
            for one, other, _ in roads * size:
                if one in reached or other in reached:
                    reached |= {one, other}
            if {a, b} <= reached:
                totals.append(sum(fare for _, _, fare in roads))
    return min(totals)
