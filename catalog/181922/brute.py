"""Counts the queries that reach each index."""


def solution(arr: list[int], queries: list[list[int]]) -> list[int]:
    return [
        value + sum(start <= at <= end and at % k == 0 for start, end, k in queries)
        for at, value in enumerate(arr)
    ]
