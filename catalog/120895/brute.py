"""Joins the slices round the two places."""


def solution(my_string: str, num1: int, num2: int) -> str:
    low, high = sorted([num1, num2])
    text = my_string
    return text[:low] + text[high] + text[low + 1 : high] + text[low] + text[high + 1 :]
