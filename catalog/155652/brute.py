"""Moves every letter one step at a time."""


def solution(s: str, skip: str, index: int) -> str:
    text = ""
    for letter in s:
        steps = 0
        while steps < index:
            letter = "a" if letter == "z" else chr(ord(letter) + 1)
            steps += letter not in skip
        text += letter
    return text
