"""Flips the bit that tells the case."""


def solution(my_string: str) -> str:
    return "".join(chr(ord(letter) ^ 32) for letter in my_string)
