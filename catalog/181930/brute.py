"""Treats the three cases apart."""


def solution(a: int, b: int, c: int) -> int:
    if a == b == c:
        return 27 * a**6
    return (a + b + c) * (a**2 + b**2 + c**2 if a in (b, c) or b == c else 1)
