"""Assigns one character at a time."""


def solution(my_string: str, overwrite_string: str, s: int) -> str:
    letters = list(my_string)
    for at, letter in enumerate(overwrite_string, s):
        letters[at] = letter
    return "".join(letters)
