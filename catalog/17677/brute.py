"""Crosses the first text's pairs off a list of the second's."""


def pairs(text: str) -> list[str]:
    return [(a + b).lower() for a, b in zip(text, text[1:]) if (a + b).isalpha()]


def solution(str1: str, str2: str) -> int:
    first, unmatched = pairs(str1), pairs(str2)
    shared = 0
    for pair in first:
        if pair in unmatched:
            unmatched.remove(pair)
            shared += 1
    union = len(first) + len(unmatched)
    return shared * 65536 // union if union else 65536
