"""Sorts by the letter and then by the word. O(n log n)."""


def solution(strings: list[str], n: int) -> list[str]:
    return sorted(strings, key=lambda word: (word[n], word))
