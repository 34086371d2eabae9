"""Tries every subset."""
from itertools import compress, product


def solution(money: list[int]) -> int:
    return max(
        sum(compress(money, taken))
        for taken in product([0, 1], repeat=len(money))
        if not any(taken[i - 1] and taken[i] for i in range(len(money)))
    )
