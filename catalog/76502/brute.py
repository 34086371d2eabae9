"""Erases adjacent pairs from every rotation, and counts those that vanish."""


def vanishes(text: str) -> bool:
    while True:
        shorter = text.replace("()", "").replace("[]", "").replace("{}", "")
        if shorter == text:
            return not text
        text = shorter


def solution(s: str) -> int:
    return sum(vanishes(s[shift:] + s[:shift]) for shift in range(len(s)))
