"""Counts the kinds on both sides of every cut."""


def solution(topping: list[int]) -> int:
    return sum(len(set(topping[:cut])) == len(set(topping[cut:])) for cut in range(1, len(topping)))
