"""Searches each sorted range."""

import bisect


def solution(arr: list[int], queries: list[list[int]]) -> list[int]:
    answers = []
    for start, end, k in queries:
        values = sorted(arr[start : end + 1])
        answers.append([*values, -1][bisect.bisect_right(values, k)])
    return answers
