"""Decides letter by letter."""


def solution(rny_string: str) -> str:
    return "".join("rn" if letter == "m" else letter for letter in rny_string)
