"""Extends a stretch from every start until it holds every kind."""


def solution(gems: list[str]) -> list[int]:
    kinds = len(set(gems))
    stretches = []
    for first in range(len(gems)):
        seen = set()
        for last in range(first, len(gems)):
            seen.add(gems[last])
            if len(seen) == kinds:
                stretches.append((last - first, first + 1, last + 1))
                break
    return list(min(stretches)[1:])
