"""Pops every item."""


def solution(num_list: list[int]) -> list[int]:
    return [num_list.pop() for _ in range(len(num_list))]
