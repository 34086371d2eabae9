"""Searches the list. O(n)."""


def solution(num_list: list[int], n: int) -> int:
    return int(n in num_list)
