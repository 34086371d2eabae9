"""Moves one item at a time."""


def solution(num_list: list[int], n: int) -> list[int]:
    for _ in range(n):
        num_list.append(num_list.pop(0))
    return num_list
