"""Matches each word against a run of sounds. O(total length)."""

import re


def solution(babbling: list[str]) -> int:
    return sum(bool(re.fullmatch("(aya|ye|woo|ma)+", word)) for word in babbling)
