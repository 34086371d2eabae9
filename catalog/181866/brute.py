"""Finds the runs of other letters."""

import re


def solution(my_string: str) -> list[str]:
    return sorted(re.findall("[^x]+", my_string))
