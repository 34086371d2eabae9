"""Rejects the inputs whose answer depends on how a negative quotient is rounded."""
from functools import cache


@cache
def values(digit: int, uses: int, least: float) -> set[int]:
    made = {int(str(digit) * uses)}
    for left in range(1, uses):
        for a in values(digit, left, least):
            for b in values(digit, uses - left, least):
                made.update((a + b, a - b, a * b, a // b))
    return {value for value in made if value != 0 and value >= least}


def valid(N: int, number: int) -> bool:
    for uses in range(1, 9):
        if number in values(N, uses, float("-inf")):
            return number in values(N, uses, 1)
    return True
