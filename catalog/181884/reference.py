"""Takes the first running sum above n. O(n)."""

from itertools import accumulate


def solution(numbers: list[int], n: int) -> int:
    return next(total for total in accumulate(numbers) if total > n)
