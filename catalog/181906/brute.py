"""Lists all prefixes."""

from itertools import accumulate


def solution(my_string: str, is_prefix: str) -> int:
    return list(accumulate(my_string)).count(is_prefix)
