"""Sorts the characters by their first place."""


def solution(my_string: str) -> str:
    return "".join(sorted(set(my_string), key=my_string.index))
