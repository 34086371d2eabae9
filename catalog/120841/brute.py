"""Divides the point's angle by a right angle."""

import math


def solution(dot: list[int]) -> int:
    return int(math.atan2(dot[1], dot[0]) % math.tau // (math.pi / 2)) + 1
