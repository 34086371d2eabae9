"""Picks each syllable by its place."""


def solution(n: int) -> str:
    return "".join("박" if at % 2 else "수" for at in range(n))
