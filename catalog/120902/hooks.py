"""Bounds the running value."""

import re
from itertools import accumulate


def valid(my_string: str) -> bool:
    terms = re.findall(r"-?\d+", my_string.replace(" ", ""))
    return all(abs(value) <= 100000 for value in accumulate(map(int, terms)))
