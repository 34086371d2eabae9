"""Deals the items to their rows."""


def solution(num_list: list[int], n: int) -> list[list[int]]:
    rows: list[list[int]] = [[] for _ in range(len(num_list) // n)]
    for at, number in enumerate(num_list):
        rows[at // n].append(number)
    return rows
