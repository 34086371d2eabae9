"""Tests every part."""


def solution(s: str) -> int:
    parts = (s[start:end] for end in range(len(s) + 1) for start in range(end))
    return max(len(part) for part in parts if part == part[::-1])
