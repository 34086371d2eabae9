"""Slices at every n-th place. O(n)."""


def solution(num_list: list[int], n: int) -> list[list[int]]:
    return [num_list[at : at + n] for at in range(0, len(num_list), n)]
