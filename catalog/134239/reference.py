"""Subtracts prefix sums of the trapezoids."""


def solution(k: int, ranges: list[list[int]]) -> list[float]:
    areas = [0.0]
    while k > 1:
        following = 3 * k + 1 if k % 2 else k // 2
        areas.append(areas[-1] + (k + following) / 2)
        k = following
    steps = len(areas) - 1
    return [areas[steps + b] - areas[a] if a <= steps + b else -1.0 for a, b in ranges]
