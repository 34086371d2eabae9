"""Translates each hand. O(n)."""


def solution(rsp: str) -> str:
    return rsp.translate(str.maketrans("205", "052"))
