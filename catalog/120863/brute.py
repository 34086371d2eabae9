"""Evaluates the polynomial at 0 and 1."""

import re


def solution(polynomial: str) -> str:
    formula = re.sub(r"(\d)x", r"\1*x", polynomial)
    at_zero, at_one = (eval(formula, {"x": x}) for x in (0, 1))
    return re.sub(r"^0x \+ | \+ 0$|^1(?=x)", "", f"{at_one - at_zero}x + {at_zero}")
