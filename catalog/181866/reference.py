"""Sorts the parts that are not empty. O(n log n)."""


def solution(my_string: str) -> list[str]:
    return sorted(part for part in my_string.split("x") if part)
