"""Eliminates one unknown with exact fractions."""
from fractions import Fraction
from itertools import permutations


def solution(line: list[list[int]]) -> list[str]:
    stars = set()
    for (a, b, c), (d, e, f) in permutations(line, 2):
        if a and (slope := e - Fraction(d * b, a)):
            y = (Fraction(d * c, a) - f) / slope
            x = -(b * y + c) / a
            if x.denominator == y.denominator == 1:
                stars.add((int(x), int(y)))
    xs, ys = zip(*stars)
    return [
        "".join(".*"[(x, y) in stars] for x in range(min(xs), max(xs) + 1))
        for y in range(max(ys), min(ys) - 1, -1)
    ]
