"""Looks at the last digit."""


def solution(num: int) -> str:
    return "Even" if str(num)[-1] in "02468" else "Odd"
