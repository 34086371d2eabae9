"""Finds the best text for every selection of the numbers by trying each one in front."""

from functools import cache


@cache
def largest(numbers: tuple[int, ...]) -> str:
    return max(
        (
            str(first) + largest(numbers[:at] + numbers[at + 1 :])
            for at, first in enumerate(numbers)
        ),
        default="",
    )


def solution(numbers: list[int]) -> str:
    return largest(tuple(sorted(numbers))).lstrip("0") or "0"
