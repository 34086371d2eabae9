"""Compares every query with every applicant."""


def meets(applicant: str, query: str) -> bool:
    *choices, score = applicant.split()
    *wanted, least = query.replace(" and ", " ").split()
    return int(score) >= int(least) and all(
        want in (choice, "-") for choice, want in zip(choices, wanted)
    )


def solution(info: list[str], query: list[str]) -> list[int]:
    return [sum(meets(applicant, line) for applicant in info) for line in query]
