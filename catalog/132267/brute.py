"""Trades in rounds."""


def solution(a: int, b: int, n: int) -> int:
    received = 0
    while n >= a:
        trades, left = divmod(n, a)
        received, n = received + trades * b, left + trades * b
    return received
