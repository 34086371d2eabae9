"""The goal's words from each pile must be the top of that pile. O(n^2)."""


def solution(cards1: list[str], cards2: list[str], goal: list[str]) -> str:
    for pile in cards1, cards2:
        used = [word for word in goal if word in pile]
        if used != pile[: len(used)]:
            return "No"
    return "Yes"
