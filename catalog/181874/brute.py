"""Decides letter by letter."""


def solution(my_string: str) -> str:
    return "".join("A" if letter in "aA" else letter.lower() for letter in my_string)
