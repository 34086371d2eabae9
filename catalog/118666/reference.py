"""Adds up each type's points. O(n)."""

from collections import Counter


def solution(survey: list[str], choices: list[int]) -> str:
    points: Counter[str] = Counter()
    for types, choice in zip(survey, choices):
        points[types[choice > 4]] += abs(choice - 4)
    return "".join(pair[points[pair[0]] < points[pair[1]]] for pair in ("RT", "CF", "JM", "AN"))
