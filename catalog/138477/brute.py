"""Sorts the scores so far on every day."""


def solution(k: int, score: list[int]) -> list[int]:
    return [sorted(score[: day + 1])[-k:][0] for day in range(len(score))]
