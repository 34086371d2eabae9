"""Scans a list of all the words for the longest that the rest of the message starts with."""

from string import ascii_uppercase


def solution(msg: str) -> list[int]:
    words = list(ascii_uppercase)
    codes = []
    while msg:
        longest = max((word for word in words if msg.startswith(word)), key=len)
        codes.append(words.index(longest) + 1)
        words.append(msg[: len(longest) + 1])
        msg = msg[len(longest) :]
    return codes
