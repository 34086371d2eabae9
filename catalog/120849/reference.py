"""Deletes by a pattern. O(n)."""

import re


def solution(my_string: str) -> str:
    return re.sub("[aeiou]", "", my_string)
