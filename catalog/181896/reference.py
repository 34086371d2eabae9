"""Stops at the first negative item. O(n)."""


def solution(num_list: list[int]) -> int:
    return next((at for at, number in enumerate(num_list) if number < 0), -1)
