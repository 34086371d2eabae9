"""Refuses the dearest request until the rest fit."""


def solution(d: list[int], budget: int) -> int:
    while sum(d) > budget:
        d.remove(max(d))
    return len(d)
