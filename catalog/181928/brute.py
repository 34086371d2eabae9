"""Joins the digits as text."""


def solution(num_list: list[int]) -> int:
    return sum(int("".join(str(digit) for digit in num_list if digit % 2 == odd)) for odd in (0, 1))
