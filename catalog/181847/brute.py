"""Converts to a number and back."""


def solution(n_str: str) -> str:
    return str(int(n_str))
