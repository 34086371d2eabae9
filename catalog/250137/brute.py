"""Plays every second."""


def solution(bandage: list[int], health: int, attacks: list[list[int]]) -> int:
    damages = {time: damage for time, damage in attacks}
    left, streak = health, 0
    for second in range(1, max(damages) + 1):
        if second in damages:
            left, streak = left - damages[second], 0
        else:
            streak = (streak + 1) % bandage[0]
            left = min(health, left + bandage[1] + (0 if streak else bandage[2]))
        if left < 1:
            return -1
    return left
