"""Goes down and then left while steps are to spare, paces there, and walks straight to the exit."""


def solution(n: int, m: int, x: int, y: int, r: int, c: int, k: int) -> str:
    spare = k - abs(x - r) - abs(y - c)
    if spare < 0 or spare % 2 == 1:
        return "impossible"
    detours = spare // 2
    lowest = min(n, max(x, r) + detours)
    detours -= lowest - max(x, r)
    leftmost = max(1, min(y, c) - detours)
    detours -= min(y, c) - leftmost
    there = "d" * (lowest - x) + "l" * (y - leftmost)
    return there + "rl" * detours + "r" * (c - leftmost) + "u" * (lowest - r)
