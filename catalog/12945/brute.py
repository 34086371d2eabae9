"""Adds up the terms one by one."""


def solution(n: int) -> int:
    current, following = 0, 1
    for _ in range(n):
        current, following = following, (current + following) % 1234567
    return current
