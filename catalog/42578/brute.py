"""Decides item by item: leave it, or wear it and put away the rest of its kind."""

from functools import lru_cache


@lru_cache(maxsize=4096)
def selections(kinds: tuple[str, ...]) -> int:
    if not kinds:
        return 1
    return selections(kinds[1:]) + selections(tuple(kind for kind in kinds if kind != kinds[0]))


def solution(clothes: list[list[str]]) -> int:
    return selections(tuple(sorted(kind for _, kind in clothes))) - 1
