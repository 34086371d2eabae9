"""Divides by the price of a cup. O(1)."""


def solution(money: int) -> list[int]:
    return list(divmod(money, 5500))
