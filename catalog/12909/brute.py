"""Removes adjacent pairs until there are none."""


def solution(s: str) -> bool:
    while "()" in s:
        s = s.replace("()", "")
    return not s
