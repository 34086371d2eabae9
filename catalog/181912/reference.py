"""Converts each part and filters. O(n l)."""


def solution(int_strs: list[str], k: int, start: int, length: int) -> list[int]:
    values = [int(digits[start : start + length]) for digits in int_strs]
    return [value for value in values if value > k]
