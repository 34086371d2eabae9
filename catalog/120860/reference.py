"""The least and the greatest point are opposite corners. O(1)."""


def solution(dots: list[list[int]]) -> int:
    (left, bottom), (right, top) = min(dots), max(dots)
    return (right - left) * (top - bottom)
