"""Keeps negative values and zero too, and tries both orders of the operands."""
from functools import cache


@cache
def values(digit: int, uses: int) -> set[int]:
    pairs = [
        (a, b) for k in range(1, uses) for a in values(digit, k) for b in values(digit, uses - k)
    ]
    made = {value for a, b in pairs for value in (a + b, a - b, a * b, int(a / b) if b else 0)}
    return made | {digit * (10**uses // 9)}


def solution(N: int, number: int) -> int:
    return min((uses for uses in range(1, 9) if number in values(N, uses)), default=-1)
