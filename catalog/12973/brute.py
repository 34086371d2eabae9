"""Erases doubled letters until none is left."""

import re


def solution(s: str) -> int:
    erased = 1
    while erased:
        s, erased = re.subn(r"(.)\1", "", s)
    return int(not s)
