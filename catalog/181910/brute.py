"""Drops characters from the front."""


def solution(my_string: str, n: int) -> str:
    while len(my_string) > n:
        my_string = my_string[1:]
    return my_string
