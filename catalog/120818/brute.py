"""Looks the discount up, and rounds it upwards."""

import math
from fractions import Fraction


def solution(price: int) -> int:
    return price - math.ceil(Fraction(price * [0, 5, 5, 10, 10, 20][min(price // 100000, 5)], 100))
