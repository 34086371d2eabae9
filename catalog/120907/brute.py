"""Lets Python evaluate each equation."""


def solution(quiz: list[str]) -> list[str]:
    return ["XO"[eval(equation.replace("=", "=="))] for equation in quiz]
