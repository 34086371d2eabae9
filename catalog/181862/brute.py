"""Finds the runs of other letters."""

import re


def solution(my_str: str) -> list[str]:
    return re.findall("[d-z]+", my_str) or ["EMPTY"]
