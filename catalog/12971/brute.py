"""Tries every subset."""
from itertools import compress, product


def solution(sticker: list[int]) -> int:
    return max(
        sum(compress(sticker, taken))
        for taken in product([0, 1], repeat=len(sticker))
        if len(sticker) == 1 or not any(taken[i - 1] and taken[i] for i in range(len(sticker)))
    )
