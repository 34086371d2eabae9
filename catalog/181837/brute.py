"""Counts the one letter that only a latte has."""


def solution(order: list[str]) -> int:
    return 4500 * len(order) + 500 * "".join(order).count("f")
