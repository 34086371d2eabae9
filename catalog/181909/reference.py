"""Sorts all suffixes. O(n^2 log n)."""


def solution(my_string: str) -> list[str]:
    return sorted(my_string[at:] for at in range(len(my_string)))
