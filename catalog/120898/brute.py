"""Adds a width for each character."""


def solution(message: str) -> int:
    return sum(2 for _ in message)
