"""Reads the numbers, and takes both extremes. O(n)."""


def solution(s: str) -> str:
    numbers = [int(word) for word in s.split()]
    return f"{min(numbers)} {max(numbers)}"
