"""Counts each letter in both cases."""

from string import ascii_lowercase


def solution(my_string: str) -> str:
    return "".join(
        letter * (my_string.count(letter) + my_string.count(letter.upper()))
        for letter in ascii_lowercase
    )
