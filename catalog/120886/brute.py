"""Counts each letter."""


def solution(before: str, after: str) -> int:
    return int(all(before.count(letter) == after.count(letter) for letter in before))
