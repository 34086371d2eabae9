"""Keeps, for each length, the largest text that the digits so far can give."""


def solution(number: str, k: int) -> str:
    best = [""]
    for digit in number:
        longer = [text + digit for text in best]
        best = [""] + [max(pair) for pair in zip(best[1:] + [""], longer)]
    return best[len(number) - k]
