"""Adds each item to the total of its place."""


def solution(num_list: list[int]) -> int:
    totals = [0, 0]
    for at, number in enumerate(num_list):
        totals[at % 2] += number
    return max(totals)
