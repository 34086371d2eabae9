"""Carries every sum that a path can have down to the bottom row."""


def solution(triangle: list[list[int]]) -> int:
    paths = {(0, triangle[0][0])}
    for row in triangle[1:]:
        paths = {(below, total + row[below]) for at, total in paths for below in (at, at + 1)}
    return max(total for _, total in paths)
