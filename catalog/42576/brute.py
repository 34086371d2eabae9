"""Removes the finishers from a list of the starters, one at a time."""


def solution(participant: list[str], completion: list[str]) -> str:
    running = list(participant)
    for name in completion:
        if name not in running:
            return ""
        running.remove(name)
    return running[0]
