"""Shifts by powers of ten."""


def solution(a: int, b: int) -> int:
    return int(max(x * 10 ** len(str(y)) + y for x, y in ((a, b), (b, a))))
