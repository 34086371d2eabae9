"""Adds column by column."""

from itertools import zip_longest


def solution(bin1: str, bin2: str) -> str:
    text, carry = "", 0
    for left, right in zip_longest(bin1[::-1], bin2[::-1], fillvalue="0"):
        carry, digit = divmod(carry + int(left) + int(right), 2)
        text = str(digit) + text
    return "1" * carry + text
