"""Computes each character's code."""


def solution(s: str, n: int) -> str:
    return "".join(
        mark if mark == " " else chr(ord(mark) // 32 * 32 + (ord(mark) % 32 - 1 + n) % 26 + 1)
        for mark in s
    )
