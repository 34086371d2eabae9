"""Tries every root."""


def solution(n: int) -> int:
    return 2 - any(root * root == n for root in range(1001))
