"""Takes the largest box that two points span."""


def solution(dots: list[list[int]]) -> int:
    return max((a[0] - b[0]) * (a[1] - b[1]) for a in dots for b in dots)
