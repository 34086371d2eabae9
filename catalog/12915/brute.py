"""Goes through the alphabet."""

from string import ascii_lowercase


def solution(strings: list[str], n: int) -> list[str]:
    return [word for letter in ascii_lowercase for word in sorted(strings) if word[n] == letter]
