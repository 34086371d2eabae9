"""Turns the separators into spaces and splits. O(n)."""


def solution(my_str: str) -> list[str]:
    return my_str.translate(str.maketrans("abc", "   ")).split() or ["EMPTY"]
