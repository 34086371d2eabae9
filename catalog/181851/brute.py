"""Goes down the ranks."""


def solution(rank: list[int], attendance: list[bool]) -> int:
    order = [rank.index(place) for place in range(1, len(rank) + 1)]
    return int("".join(f"{student:02}" for student in order if attendance[student])[:6])
