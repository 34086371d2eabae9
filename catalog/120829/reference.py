"""Counts the limits that the angle has reached. O(1)."""


def solution(angle: int) -> int:
    return 1 + (angle >= 90) + (angle > 90) + (angle == 180)
