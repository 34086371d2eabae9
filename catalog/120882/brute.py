"""Finds the first place of each mean in falling order."""


def solution(score: list[list[int]]) -> list[int]:
    means = sorted((sum(pair) / 2 for pair in score), reverse=True)
    return [means.index(sum(pair) / 2) + 1 for pair in score]
