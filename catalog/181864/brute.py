"""Looks for a place where every letter differs."""

import operator


def solution(my_string: str, pat: str) -> int:
    return int(
        any(
            all(map(operator.ne, pat, my_string[at:]))
            for at in range(len(my_string) - len(pat) + 1)
        )
    )
