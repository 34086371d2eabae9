"""Counts each letter in each word."""


def solution(spell: list[str], dic: list[str]) -> int:
    return 2 - any(all(word.count(letter) == 1 for letter in spell) for word in dic)
