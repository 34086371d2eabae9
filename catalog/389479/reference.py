"""Adds a server only in the hour that lacks it."""


def solution(players: list[int], m: int, k: int) -> int:
    added: list[int] = []
    for hour, count in enumerate(players):
        running = sum(added[max(0, hour - k + 1) :])
        added.append(max(0, count // m - running))
    return sum(added)
