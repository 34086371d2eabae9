"""Swaps in a list. O(n)."""


def solution(my_string: str, num1: int, num2: int) -> str:
    letters = list(my_string)
    letters[num1], letters[num2] = letters[num2], letters[num1]
    return "".join(letters)
