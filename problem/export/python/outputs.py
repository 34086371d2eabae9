"""Compares two outputs as ricochet's rules do."""

import math
import re
from typing import Optional

WHITE = " \t\n\v\f\r"
NUMBER = re.compile(r"-?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?")


def number_in(token: str) -> Optional[float]:
    return float(token) if NUMBER.fullmatch(token) and math.isfinite(float(token)) else None


def same_token(expected: str, actual: str, tolerance: float) -> bool:
    if expected == actual or not tolerance:
        return expected == actual
    wanted, given = number_in(expected), number_in(actual)
    if wanted is None or given is None:
        return False
    return abs(wanted - given) <= tolerance * max(1, abs(wanted))


def rows_of(output: str, order: str, tolerance: float) -> list[list[str]]:
    """One row of words or, for each line, its words and the spaces between them."""
    if order == "tokens":
        return [re.findall(f"[^{WHITE}]+", output)]
    lines = output.rstrip(WHITE).split("\n")
    rows = [re.split(f"([{WHITE}]+)", line.rstrip(WHITE)) for line in lines]

    def key(token: str) -> tuple[float, str]:
        number = number_in(token) if tolerance else None
        return (-math.inf, token) if number is None else (number, "")

    return sorted(rows, key=lambda row: list(map(key, row))) if order == "unordered" else rows


def same_output(expected: str, actual: str, order: str, tolerance: float) -> bool:
    wanted, given = rows_of(expected, order, tolerance), rows_of(actual, order, tolerance)
    return list(map(len, wanted)) == list(map(len, given)) and all(
        same_token(one, other, tolerance)
        for pair in zip(wanted, given)
        for one, other in zip(*pair)
    )
