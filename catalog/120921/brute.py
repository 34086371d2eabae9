"""Rotates one step at a time."""


def solution(a: str, b: str) -> int:
    for steps in range(len(a)):
        if a == b:
            return steps
        a = a[-1] + a[:-1]
    return -1
