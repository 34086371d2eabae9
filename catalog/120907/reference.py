"""Splits each equation at its spaces. O(n)."""


def solution(quiz: list[str]) -> list[str]:
    marks = []
    for equation in quiz:
        x, sign, y, _, z = equation.split()
        value = int(x) + int(y) if sign == "+" else int(x) - int(y)
        marks.append("O" if value == int(z) else "X")
    return marks
