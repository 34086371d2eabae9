"""Turns letters into spaces and splits."""


def solution(my_string: str) -> int:
    return sum(map(int, "".join(" " if mark.isalpha() else mark for mark in my_string).split()))
