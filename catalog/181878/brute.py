"""Matches a pattern that ignores case."""

import re


def solution(my_string: str, pat: str) -> int:
    return int(bool(re.search(pat, my_string, re.IGNORECASE)))
