"""Pays ride by ride."""


def solution(price: int, money: int, count: int) -> int:
    for ride in range(1, count + 1):
        money -= ride * price
    return -money if money < 0 else 0
