"""The diagonal enters a square at each grid line, and crosses two at once at each grid point."""
from math import gcd


def solution(w: int, h: int) -> int:
    return w * h - (w + h - gcd(w, h))
