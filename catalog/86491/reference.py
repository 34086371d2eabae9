"""Turns every card so that its long side lies the same way. O(n)."""


def solution(sizes: list[list[int]]) -> int:
    return max(max(card) for card in sizes) * max(min(card) for card in sizes)
