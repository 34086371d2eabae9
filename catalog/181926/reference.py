"""Counts each key. O(n)."""


def solution(n: int, control: str) -> int:
    ones = control.count("w") - control.count("s")
    tens = control.count("d") - control.count("a")
    return n + ones + 10 * tens
