"""Finds the runs of letters."""

import re


def solution(my_string: str) -> list[str]:
    return re.findall("[a-z]+", my_string)
