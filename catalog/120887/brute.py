"""Writes out every number."""


def solution(first: int, last: int, k: int) -> int:
    return "".join(map(str, range(first, last + 1))).count(str(k))
