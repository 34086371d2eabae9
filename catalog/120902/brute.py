"""Lets Python evaluate the text."""


def solution(my_string: str) -> int:
    return int(eval(my_string))
