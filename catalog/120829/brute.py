"""Looks the angle up in a table."""


def solution(angle: int) -> int:
    return ([1] * 89 + [2] + [3] * 89 + [4])[angle - 1]
