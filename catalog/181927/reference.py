"""Compares the last two items. O(n)."""


def solution(num_list: list[int]) -> list[int]:
    before, last = num_list[-2:]
    return num_list + [last - before if last > before else 2 * last]
