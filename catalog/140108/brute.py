"""Cuts off the shortest balanced prefix again and again."""


def solution(s: str) -> int:
    pieces = 0
    while s:
        ends = (end for end in range(2, len(s), 2) if 2 * s[:end].count(s[0]) == end)
        s, pieces = s[next(ends, len(s)) :], pieces + 1
    return pieces
