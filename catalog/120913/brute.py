"""Matches up to n characters at a time."""

import re


def solution(my_str: str, n: int) -> list[str]:
    return re.findall(f".{{1,{n}}}", my_str)
