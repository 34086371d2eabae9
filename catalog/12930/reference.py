"""Counts the letters since the last space. O(n)."""


def solution(s: str) -> str:
    letters, place = [], 0
    for symbol in s:
        letters.append(symbol.lower() if place % 2 else symbol.upper())
        place = 0 if symbol == " " else place + 1
    return "".join(letters)
