"""Tests the direction and the size of each step."""


def solution(num_log: list[int]) -> str:
    return "".join(("sw" if (a + b) % 2 else "ad")[b > a] for a, b in zip(num_log, num_log[1:]))
