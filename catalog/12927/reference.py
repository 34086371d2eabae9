"""Keeps the smallest tasks whole, and levels the others. O(m log m)."""


def solution(n: int, works: list[int]) -> int:
    left = max(0, sum(works) - n)
    fatigue = 0
    for done, work in enumerate(sorted(works)):
        kept = min(work, left // (len(works) - done))
        fatigue += kept * kept
        left -= kept
    return fatigue
