"""Scans each range. O(n q)."""


def solution(arr: list[int], queries: list[list[int]]) -> list[int]:
    return [
        min([value for value in arr[start : end + 1] if value > k], default=-1)
        for start, end, k in queries
    ]
