"""Drops letters until the string ends with the pattern."""


def solution(my_string: str, pat: str) -> str:
    while not my_string.endswith(pat):
        my_string = my_string[:-1]
    return my_string
