"""Computes each chosen term. O(n)."""


def solution(a: int, d: int, included: list[bool]) -> int:
    return sum(a + d * at for at, chosen in enumerate(included) if chosen)
