"""Replaces each word with its digit. The result is long, since ten digits may pass an int. O(n)."""


WORDS = "zero one two three four five six seven eight nine".split()


def solution(s: str) -> int:
    for digit, word in enumerate(WORDS):
        s = s.replace(word, str(digit))
    return int(s)
