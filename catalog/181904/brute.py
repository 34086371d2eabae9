"""Cuts the rows first."""

import re


def solution(my_string: str, m: int, c: int) -> str:
    return "".join(row[c - 1] for row in re.findall("." * m, my_string))
