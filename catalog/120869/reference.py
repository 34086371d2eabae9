"""Compares sorted letters. O(total length)."""


def solution(spell: list[str], dic: list[str]) -> int:
    return 1 if any(sorted(word) == sorted(spell) for word in dic) else 2
