"""Finds each value in falling order. O(n^2)."""


def solution(emergency: list[int]) -> list[int]:
    order = sorted(emergency, reverse=True)
    return [order.index(value) + 1 for value in emergency]
