"""Finds the source of each place."""


def solution(my_string: str, s: int, e: int) -> str:
    return "".join(my_string[s + e - at if s <= at <= e else at] for at in range(len(my_string)))
