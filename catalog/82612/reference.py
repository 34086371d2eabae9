"""Sums the arithmetic series. O(1)."""


def solution(price: int, money: int, count: int) -> int:
    cost = price * count * (count + 1) // 2
    return max(cost - money, 0)
