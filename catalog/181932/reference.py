"""Keeps the letters whose index has the parity of the mode. O(n)."""


def solution(code: str) -> str:
    mode, kept = 0, []
    for at, symbol in enumerate(code):
        if symbol == "1":
            mode = 1 - mode
        elif at % 2 == mode:
            kept.append(symbol)
    return "".join(kept) or "EMPTY"
