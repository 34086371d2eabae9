"""Slices round the centre. O(1)."""


def solution(s: str) -> str:
    return s[(len(s) - 1) // 2 : len(s) // 2 + 1]
