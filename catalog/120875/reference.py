"""Tests the cross product for each of the three pairings. O(1)."""


def solution(dots: list[list[int]]) -> int:
    for order in (0, 1, 2, 3), (0, 2, 1, 3), (0, 3, 1, 2):
        (x1, y1), (x2, y2), (x3, y3), (x4, y4) = (dots[at] for at in order)
        if (x2 - x1) * (y4 - y3) == (x4 - x3) * (y2 - y1):
            return 1
    return 0
