"""Replaces each word with its digit. O(n)."""


WORDS = "zero one two three four five six seven eight nine".split()


def solution(numbers: str) -> int:
    for digit, word in enumerate(WORDS):
        numbers = numbers.replace(word, str(digit))
    return int(numbers)
