"""Reads one word at a time by its first two letters."""


def solution(numbers: str) -> int:
    starts = "ze on tw th fo fi si se ei ni".split()
    value = 0
    while numbers:
        digit = starts.index(numbers[:2])
        value = 10 * value + digit
        numbers = numbers[int("4335443554"[digit]) :]
    return value
