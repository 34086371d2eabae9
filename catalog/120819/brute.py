"""Buys one cup at a time."""


def solution(money: int) -> list[int]:
    cups = 0
    while money >= 5500:
        cups, money = cups + 1, money - 5500
    return [cups, money]
