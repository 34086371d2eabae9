"""Spends each hour on the largest task."""


def solution(n: int, works: list[int]) -> int:
    for _ in range(min(n, sum(works))):
        works[works.index(max(works))] -= 1
    return sum(work**2 for work in works)
