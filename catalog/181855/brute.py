"""Tries each length."""


def solution(str_arr: list[str]) -> int:
    return max(sum(len(word) == length for word in str_arr) for length in range(1, 31))
