"""Decides letter by letter."""


def solution(my_string: str, alp: str) -> str:
    return "".join(chr(ord(letter) - 32 * (letter == alp)) for letter in my_string)
