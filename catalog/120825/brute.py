"""Finds the source of each place."""


def solution(my_string: str, n: int) -> str:
    return "".join(my_string[at // n] for at in range(n * len(my_string)))
