"""Tests each place."""


def solution(cipher: str, code: int) -> str:
    return "".join(symbol for at, symbol in enumerate(cipher, 1) if at % code == 0)
