"""Slices at every n-th place. O(n)."""


def solution(my_str: str, n: int) -> list[str]:
    return [my_str[at : at + n] for at in range(0, len(my_str), n)]
