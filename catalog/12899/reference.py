"""Writes the number in base 3 without a zero. O(log n)."""


def solution(n: int) -> str:
    digits = ""
    while n > 0:
        n, digit = divmod(n - 1, 3)
        digits = "124"[digit] + digits
    return digits
