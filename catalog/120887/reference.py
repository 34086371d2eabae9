"""Counts, for each decimal place, the numbers that have the digit there. O(digits)."""


def count_below(end: int, digit: int) -> int:
    total, place = 0, 1
    while place < end:
        cycles, rest = divmod(end, 10 * place)
        total += cycles * place + min(max(rest - digit * place, 0), place)
        # Leading zeros are not written.
        total -= place if digit == 0 else 0
        place *= 10
    return total


def solution(first: int, last: int, k: int) -> int:
    return count_below(last + 1, k) - count_below(first, k)
