"""Compares every two workers."""


def solution(scores: list[list[int]]) -> int:
    paid = [[a, b] for a, b in scores if not any(c > a and d > b for c, d in scores)]
    if scores[0] not in paid:
        return -1
    return sorted((a + b for a, b in paid), reverse=True).index(sum(scores[0])) + 1
