"""Tries every h up to the number of papers."""


def solution(citations: list[int]) -> int:
    return max(h for h in range(len(citations) + 1) if sum(count >= h for count in citations) >= h)
