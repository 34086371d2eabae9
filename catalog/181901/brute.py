"""Multiplies k by each count."""


def solution(n: int, k: int) -> list[int]:
    return [k * times for times in range(1, n // k + 1)]
