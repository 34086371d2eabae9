"""Matches sounds that are not followed by themselves. O(total length)."""

import re

SPEAKABLE = re.compile(r"(?:(aya|ye|woo|ma)(?!\1))+")


def solution(babbling: list[str]) -> int:
    return sum(bool(SPEAKABLE.fullmatch(word)) for word in babbling)
