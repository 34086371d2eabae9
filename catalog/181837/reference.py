"""Only a latte costs more. O(n)."""


def solution(order: list[str]) -> int:
    return sum(5000 if "latte" in drink else 4500 for drink in order)
