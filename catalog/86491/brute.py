"""Tries every width and height that a card has."""


def solution(sizes: list[list[int]]) -> int:
    sides = sorted({side for card in sizes for side in card})
    return min(
        a * b
        for a in sides
        for b in sides
        if all(w <= a and h <= b or h <= a and w <= b for w, h in sizes)
    )
