"""Skips to a time that the desks' joint rate shows is too early, then serves one by one."""

from fractions import Fraction


def solution(n: int, times: list[int]) -> int:
    rate = sum((Fraction(1, time) for time in times), Fraction(0))
    now = (n - 1) // rate
    served = [now // time for time in times]
    for _ in range(n - sum(served)):
        now, desk = min(((served[at] + 1) * time, at) for at, time in enumerate(times))
        served[desk] += 1
    return now
