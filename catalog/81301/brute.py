"""Collects letters until they spell a digit."""


def solution(s: str) -> int:
    words = "zero one two three four five six seven eight nine".split()
    value, pending = 0, ""
    for symbol in s:
        pending += symbol
        if pending.isdigit() or pending in words:
            value = 10 * value + (words.index(pending) if pending in words else int(pending))
            pending = ""
    return value
