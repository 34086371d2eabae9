"""Capitalises each pair of letters."""

import re


def solution(s: str) -> str:
    return re.sub("[a-zA-Z]{1,2}", lambda pair: pair[0].capitalize(), s)
