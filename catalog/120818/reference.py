"""Applies the best discount that the price reaches. O(1)."""


def solution(price: int) -> int:
    for least, percent in (500000, 80), (300000, 90), (100000, 95):
        if price >= least:
            return price * percent // 100
    return price
