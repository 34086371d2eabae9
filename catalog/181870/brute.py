"""Looks at each pair of neighbouring letters."""

from itertools import pairwise


def solution(str_arr: list[str]) -> list[str]:
    return [word for word in str_arr if ("a", "d") not in pairwise(word)]
