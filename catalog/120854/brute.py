"""Counts the characters one by one."""


def solution(strlist: list[str]) -> list[int]:
    return [sum(1 for _ in text) for text in strlist]
