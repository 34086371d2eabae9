"""Tries every partner for the first number, and none."""
from functools import cache


@cache
def best(numbers: tuple[int, ...]) -> int:
    if not numbers:
        return 0
    first, rest = numbers[0], numbers[1:]
    paired = [first * other + best(rest[:at] + rest[at + 1 :]) for at, other in enumerate(rest)]
    return max([first + best(rest), *paired])


print(best(tuple(int(input()) for _ in range(int(input())))))
