"""Counts the powers of two that each item reaches."""


def solution(num_list: list[int]) -> int:
    return sum(number >= power for number in num_list for power in (2, 4, 8, 16))
