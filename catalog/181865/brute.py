"""Lets Python evaluate the text."""


def solution(binomial: str) -> int:
    return int(eval(binomial))
