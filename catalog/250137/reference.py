"""Heals for each whole gap between attacks at once. O(n)."""


def solution(bandage: list[int], health: int, attacks: list[list[int]]) -> int:
    duration, rate, bonus = bandage
    left, previous = health, 0
    for time, damage in attacks:
        gap = time - previous - 1
        left = min(health, left + gap * rate + gap // duration * bonus) - damage
        if left <= 0:
            return -1
        previous = time
    return left
