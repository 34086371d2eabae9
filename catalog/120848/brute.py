"""Divides by rising numbers."""


def solution(n: int) -> int:
    number = 1
    while n > number:
        number += 1
        n //= number
    return number
