"""Lowers all words, and then raises every second one."""


def solution(words: list[str]) -> list[str]:
    changed = list(map(str.lower, words))
    changed[1::2] = map(str.upper, changed[1::2])
    return changed
