"""Matches a pattern."""

import re


def solution(s: str) -> bool:
    return bool(re.fullmatch(r"\d{4}(\d\d)?", s))
