"""Tries every order of the dungeons."""


def solution(k: int, dungeons: list[list[int]]) -> int:
    most = 0
    for index, (required, spent) in enumerate(dungeons):
        if k >= required and most < len(dungeons):
            others = dungeons[:index] + dungeons[index + 1 :]
            most = max(most, 1 + solution(k - spent, others))
    return most
