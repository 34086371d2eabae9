"""Writes the digits as text, lowest first."""


def solution(n: int) -> int:
    return int("".join(str(n // 3**place % 3) for place in range(17) if 3**place <= n), 3)
