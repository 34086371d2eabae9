"""Rewrites the string itself, step by step."""


def solution(s: str) -> list[int]:
    steps = removed = 0
    while s != "1":
        steps += 1
        removed += s.count("0")
        s = format(len(s.replace("0", "")), "b")
    return [steps, removed]
