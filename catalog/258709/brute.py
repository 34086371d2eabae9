"""Compares every two throws."""
from itertools import combinations, product


def solution(dice: list[list[int]]) -> list[int]:
    numbers = range(1, len(dice) + 1)

    def scores(chosen: set[int]) -> list[int]:
        return [sum(faces) for faces in product(*(dice[number - 1] for number in chosen))]

    def wins(chosen: tuple[int, ...]) -> int:
        pairs = product(scores(set(chosen)), scores(set(numbers).difference(chosen)))
        return sum(own > other for own, other in pairs)

    best = max(combinations(numbers, len(dice) // 2), key=wins)
    return list(best)
