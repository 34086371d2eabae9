"""Keeps the other letters."""


def solution(my_string: str, letter: str) -> str:
    return "".join(other for other in my_string if other != letter)
