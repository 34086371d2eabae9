"""Filters the words. O(total length)."""


def solution(str_arr: list[str]) -> list[str]:
    return [word for word in str_arr if "ad" not in word]
