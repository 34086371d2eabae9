"""Drops items from the end while the sum stays above n."""


def solution(numbers: list[int], n: int) -> int:
    while sum(numbers[:-1]) > n:
        numbers.pop()
    return sum(numbers)
