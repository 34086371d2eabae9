"""Pops the other items."""


def solution(num_list: list[int], n: int) -> list[int]:
    while len(num_list) > n:
        num_list.pop()
    return num_list
