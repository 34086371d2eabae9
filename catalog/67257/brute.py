"""Splits the text at the weakest operator and evaluates the parts, for every precedence."""

from functools import reduce
from itertools import permutations
from operator import add, mul, sub
from typing import Callable

OPERATIONS: dict[str, Callable[[int, int], int]] = {"+": add, "-": sub, "*": mul}


def evaluate(text: str, order: tuple[str, ...]) -> int:
    if not order:
        return int(text)
    parts = [evaluate(part, order[1:]) for part in text.split(order[0])]
    return reduce(OPERATIONS[order[0]], parts)


def solution(expression: str) -> int:
    return max(abs(evaluate(expression, order)) for order in permutations(OPERATIONS))
