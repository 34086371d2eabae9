"""Keeps one signed balance for each pair of types."""


def solution(survey: list[str], choices: list[int]) -> str:
    answers = list(zip(survey, choices))
    return "".join(
        pair[sum((c - 4) * ((s == pair) - (s == pair[::-1])) for s, c in answers) > 0]
        for pair in ("RT", "CF", "JM", "AN")
    )
