"""Splits the text and picks the operation. O(1)."""


def solution(binomial: str) -> int:
    left, sign, right = binomial.split()
    a, b = int(left), int(right)
    return {"+": a + b, "-": a - b, "*": a * b}[sign]
