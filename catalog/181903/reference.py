"""Slices with a step. O(n)."""


def solution(q: int, r: int, code: str) -> str:
    return code[r::q]
