"""Gives each number its sign. O(n)."""


def solution(absolutes: list[int], signs: list[bool]) -> int:
    return sum(value if positive else -value for value, positive in zip(absolutes, signs))
