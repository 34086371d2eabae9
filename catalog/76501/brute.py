"""Takes the whole sum from twice the positive part."""

from itertools import compress


def solution(absolutes: list[int], signs: list[bool]) -> int:
    return 2 * sum(compress(absolutes, signs)) - sum(absolutes)
