"""Tests each index of each string."""


def solution(my_strings: list[str], parts: list[list[int]]) -> str:
    return "".join(
        letter
        for row, text in enumerate(my_strings)
        for at, letter in enumerate(text)
        if parts[row][0] <= at <= parts[row][1]
    )
