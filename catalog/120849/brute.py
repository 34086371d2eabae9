"""Keeps the other characters."""


def solution(my_string: str) -> str:
    return "".join(symbol for symbol in my_string if symbol not in "aeiou")
