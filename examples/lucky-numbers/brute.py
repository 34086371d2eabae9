"""Tries each last digit, and counts in the same way what can stand before it."""

from functools import cache


@cache
def solution(low: int, high: int, unlucky: str) -> int:
    if high - low < 10:
        return sum(set(str(number)).isdisjoint(unlucky) for number in range(low, high + 1))
    if low < 10:
        return solution(low, 9, unlucky) + solution(10, high, unlucky)
    lucky = [digit for digit in range(10) if str(digit) not in unlucky]
    return sum(solution((low - last + 9) // 10, (high - last) // 10, unlucky) for last in lucky)
