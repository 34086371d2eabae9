"""Counts the matches of a lookahead."""

import re


def solution(my_string: str, pat: str) -> int:
    return len(re.findall(f"(?={pat})", my_string))
