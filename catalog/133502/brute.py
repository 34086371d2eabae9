"""Removes the leftmost burger again and again."""


def solution(ingredient: list[int]) -> int:
    text, burgers = "".join(map(str, ingredient)), 0
    while "1231" in text:
        text, burgers = text.replace("1231", "", 1), burgers + 1
    return burgers
