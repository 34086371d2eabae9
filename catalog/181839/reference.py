"""Picks the score by the number of odd dice. O(1)."""


def solution(a: int, b: int) -> int:
    return [abs(a - b), 2 * (a + b), a * a + b * b][a % 2 + b % 2]
