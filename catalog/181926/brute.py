"""Applies the keys in turn."""


def solution(n: int, control: str) -> int:
    for key in control:
        n += {"w": 1, "s": -1, "d": 10, "a": -10}[key]
    return n
