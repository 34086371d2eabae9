"""Scores the throws in turn. O(1)."""

import re


def solution(dart_result: str) -> int:
    scores: list[int] = []
    for points, area, prize in re.findall(r"(\d+)([SDT])([*#]?)", dart_result):
        scores.append(int(points) ** ("SDT".index(area) + 1))
        if prize == "*":
            scores[-2:] = [2 * score for score in scores[-2:]]
        elif prize == "#":
            scores[-1] *= -1
    return sum(scores)
