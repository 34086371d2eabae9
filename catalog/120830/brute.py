"""Refunds a drink with each tenth serving."""


def solution(n: int, k: int) -> int:
    return 2000 * k + sum(12000 if serving % 10 else 10000 for serving in range(1, n + 1))
