"""Adds each run of digits. O(n)."""

import re


def solution(my_string: str) -> int:
    return sum(map(int, re.findall("[0-9]+", my_string)))
