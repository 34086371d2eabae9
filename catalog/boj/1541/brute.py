"""Finds the least and the greatest value of every part of the expression."""
from functools import cache


@cache
def extremes(text: str) -> tuple[int, int]:
    values = [
        left + right if sign == "+" else left - right
        for at, sign in enumerate(text)
        if sign in "+-"
        for left in extremes(text[:at])
        for right in extremes(text[at + 1 :])
    ] or [int(text)]
    return min(values), max(values)


print(extremes(input())[0])
