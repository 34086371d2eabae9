"""Finds the source of each place."""


def solution(my_string: str, k: int) -> str:
    return "".join(my_string[at % len(my_string)] for at in range(k * len(my_string)))
