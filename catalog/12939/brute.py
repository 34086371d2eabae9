"""Takes both ends of the sorted words."""


def solution(s: str) -> str:
    words = sorted(s.split(), key=int)
    return words[0] + " " + words[-1]
