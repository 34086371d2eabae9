"""Plays the game from every pair of starting boxes."""


def group(cards: list[int], box: int) -> set[int]:
    opened = set()
    while box not in opened:
        opened.add(box)
        box = cards[box - 1]
    return opened


def solution(cards: list[int]) -> int:
    groups = [group(cards, box) for box in range(1, len(cards) + 1)]
    return max(len(first) * len(second - first) for first in groups for second in groups)
