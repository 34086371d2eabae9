"""Keeps the letters at the other indexes. O(n m)."""


def solution(my_string: str, indices: list[int]) -> str:
    return "".join(letter for at, letter in enumerate(my_string) if at not in indices)
