"""Folds the list with the chosen operator."""

from functools import reduce


def solution(num_list: list[int]) -> int:
    return reduce(int.__mul__ if len(num_list) <= 10 else int.__add__, num_list)
