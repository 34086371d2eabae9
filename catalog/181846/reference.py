"""Adds in decimal, which takes linear time where a conversion to binary would not."""
from decimal import Context, Decimal


def solution(a: str, b: str) -> str:
    digits = max(len(a), len(b)) + 1
    return str(Context(prec=digits).add(Decimal(a), Decimal(b)))
