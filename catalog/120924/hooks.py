"""Accepts and makes arithmetic and geometric sequences."""

from itertools import pairwise
from random import Random


def valid(common: list[int]) -> bool:
    if len({right - left for left, right in pairwise(common)}) == 1:
        return True
    if 0 in common:
        return False
    return all(left * (common[1] // common[0]) == right for left, right in pairwise(common))


def generate(random: Random, size: int) -> list[object]:
    length = min(max(size, 3), 999)
    if random.random() < 0.5:
        widest = 2998 // (length - 1)
        step = random.randint(0, random.choice([2, widest]))
        first = random.randint(-999, 1999 - step * (length - 1))
        return [[first + step * at for at in range(length)][:: random.choice([1, -1])]]
    ratio = random.choice([2, -1, -2, 3, -3, random.randint(-31, 44) or 1])
    terms = [random.choice([1, -1]) * random.randint(1, max(1, 999 // ratio**2))]
    while len(terms) < length and -1000 < terms[-1] * ratio < 2000:
        terms.append(terms[-1] * ratio)
    return [terms]
